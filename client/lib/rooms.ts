import type { ErrorCode, RoomLinks, RoomRequest } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol/errors';
import { recall, remember } from './storage';

/** A room that this browser hosts: there are no accounts, so the token is the way back. */
export interface HostedRoom {
  code: string;
  token: string;
  openedAt: number;
}

const MOST_ROOMS_KEPT = 50;

/** Newest first. */
export function hostedRooms(): HostedRoom[] {
  return recall<HostedRoom[]>('localStorage', 'hosted') ?? [];
}

export function rememberRoom(code: string, token: string): void {
  const rooms = hostedRooms();
  if (rooms.some((room) => room.code === code && room.token === token)) return;
  const others = rooms.filter((room) => room.code !== code).slice(0, MOST_ROOMS_KEPT - 1);
  remember('localStorage', 'hosted', [{ code, token, openedAt: Date.now() }, ...others]);
}

export function forgetRoom(code: string): void {
  const others = hostedRooms().filter((room) => room.code !== code);
  remember('localStorage', 'hosted', others);
}

/**
 * One of the server's links, on the origin that this page came from. The server gives the address
 * that phones use, under which this browser remembers nothing, and which it may not even reach.
 */
export function onThisOrigin(link: string): string {
  const { pathname, hash } = new URL(link);
  return pathname + hash;
}

/** Throws `RequestError` when the server says no, and a `TypeError` when it can't be reached. */
export async function requestRooms(
  path: string,
  { bearer, method, body }: { bearer?: string; method?: string; body?: unknown } = {},
): Promise<Response> {
  const headers = new Headers();
  if (bearer) headers.set('Authorization', `Bearer ${bearer}`);
  const isFile = body instanceof Blob;
  if (body) headers.set('Content-Type', isFile ? 'text/csv' : 'application/json');
  const response = await fetch(`api/rooms${path}`, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
  });
  if (response.ok) return response;
  const { error, detail } = (await response.json()) as { error: ErrorCode; detail?: string };
  throw new RequestError(error, detail);
}

/** Opens a room, and remembers it for the home page. Go on to `onThisOrigin(teacherUrl)`. */
export async function hostRoom(request: RoomRequest, hostKey?: string): Promise<RoomLinks> {
  // A header can hold no other characters, so such a key is a wrong one.
  if (hostKey && /[^ -~\u00a0-\u00ff]/.test(hostKey)) throw new RequestError('host-key');
  const response = await requestRooms('', { method: 'POST', bearer: hostKey, body: request });
  const links = (await response.json()) as RoomLinks;
  rememberRoom(links.code, new URL(links.teacherUrl).hash.slice(1));
  return links;
}

export async function roomExists(code: string): Promise<boolean> {
  try {
    await requestRooms(`/${encodeURIComponent(code)}`);
    return true;
  } catch (error) {
    if (error instanceof RequestError && error.code === 'unknown-room') return false;
    throw error;
  }
}

/** Only on the server's word: a bad connection must not lose the way back. */
export async function roomIsGone(code: string): Promise<boolean> {
  return !(await roomExists(code).catch(() => true));
}
