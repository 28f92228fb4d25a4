import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { SERVER_LIMITS } from '../limits';

const unanswered = new WeakMap<Socket, number>();

/** Node takes up every request that a connection holds in one go, though it be thousands. */
export function cutOffIfPipelining({ socket }: IncomingMessage, response: ServerResponse): void {
  const count = (change: number): number => {
    const requests = (unanswered.get(socket) ?? 0) + change;
    unanswered.set(socket, requests);
    return requests;
  };
  if (count(1) > SERVER_LIMITS.pipelinedRequests) socket.destroy();
  response.once('close', () => count(-1));
}
