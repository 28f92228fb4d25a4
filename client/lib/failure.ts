import type { ErrorCode, Farewell } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol/errors';
import { CONTROL_WORDS } from '../locales/controls';
import { ERROR_WORDS } from '../locales/errors';
import { say } from './language.svelte';

export function errorText(code: ErrorCode | Farewell): string {
  return say(ERROR_WORDS)[code];
}

/** Why a request failed, from what it threw or from its error's code, in the reader's language. */
export function describeFailure(failure: unknown): string {
  if (typeof failure === 'string') return errorText(failure as ErrorCode);
  return failure instanceof RequestError ? errorText(failure.code) : say(CONTROL_WORDS).unreachable;
}
