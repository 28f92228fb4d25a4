import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import type { ErrorCode } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';

/** Any other refusal is a 400. */
const STATUS: Partial<Record<ErrorCode, number>> = {
  'bad-token': 401,
  'host-key': 401,
  forbidden: 403,
  'not-local': 403,
  'unknown-room': 404,
  'unknown-run': 404,
  'expired-room': 410,
  'too-fast': 429,
  'damaged-room': 503,
  'not-saved': 503,
  'too-many-rooms': 503,
};

const GIVEN_UP = ['ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_UNABLE_TO_PIPE'];

type Failure = Error & { code?: string; status?: number; limit?: number };

export function answerErrors(log: Logger): ErrorRequestHandler {
  // Express tells an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error: Failure, _request, response, _next) => {
    const answer = (status: number, code: ErrorCode, detail?: string): void =>
      void response.status(status).json({ error: code, detail });
    if (response.headersSent) {
      // A download that its reader gave up is no fault of the server's.
      if (!GIVEN_UP.includes(error.code ?? '')) log.error({ err: error }, 'an answer broke off');
      response.destroy();
    } else if (error instanceof RequestError) {
      answer(STATUS[error.code] ?? 400, error.code, error.detail);
    } else if (error.status === 413) {
      answer(413, 'limit-reached', `The body is over ${error.limit} bytes.`);
    } else if (error.status !== undefined && error.status < 500) {
      answer(error.status, 'invalid-command', error.message);
    } else {
      log.error({ err: error }, 'could not answer a request');
      answer(500, 'not-now');
    }
  };
}
