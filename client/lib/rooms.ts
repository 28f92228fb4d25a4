import type { ErrorCode, RoomLinks, RoomRequest } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol/errors';
import { ASSISTANT_PREFIX } from '../../shared/protocol/socket';
import { pathSegments } from './address';
import { language } from './language.svelte';
import { recall, remember } from './storage';

/** A room that this browser hosts: there are no accounts, so the token is the way back. */
export interface HostedRoom {
  code: string;
  token: string;
  openedAt: number;
}

/** What a list of rooms shows. It is empty if the server could not say. */
export interface RoomHeading {
  title?: string | null;
  expiredAt?: string | null;
}

/** Newest first. */
export function hostedRooms(): HostedRoom[] {
  return recall<HostedRoom[]>('localStorage', 'hosted') ?? [];
}

function isAssistants(token: string): boolean {
  return token.startsWith(ASSISTANT_PREFIX);
}

/** A teacher who tries the assistant's link does not lose their own. */
export function rememberRoom(code: string, token: string): void {
  const rooms = hostedRooms();
  const known = rooms.find((room) => room.code === code)?.token;
  if (known === token || (known && !isAssistants(known) && isAssistants(token))) return;
  const others = rooms.filter((room) => room.code !== code);
  remember('localStorage', 'hosted', [{ code, token, openedAt: Date.now() }, ...others]);
}

/** The room whose console this page is, and the token in its address or else the remembered one. */
export function consoleLink(): { code: string; token: string; isAssistant: boolean } | undefined {
  const [screen, typedCode] = pathSegments();
  if (screen !== 'teach' || !typedCode) return undefined;
  const code = typedCode.toUpperCase();
  const remembered = hostedRooms().find((hosted) => hosted.code === code)?.token;
  const token = location.hash.slice(1) || (remembered ?? '');
  return { code, token, isAssistant: isAssistants(token) };
}

/** Only for a room that its teacher has deleted. */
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

/**
 * Opens a room, and remembers it for the home page. Go on to `onThisOrigin(teacherUrl)`. On a
 * teacher's console it counts as a copy of their room, which is allowed from anywhere.
 */
export async function hostRoom(request: RoomRequest, hostKey?: string): Promise<RoomLinks> {
  // A header can hold no other characters, so such a key is a wrong one.
  if (hostKey && /[^ -~\u00a0-\u00ff]/.test(hostKey)) throw new RequestError('host-key');
  const from = consoleLink();
  const [path, bearer] =
    from && !from.isAssistant ? [`/${from.code}/copy`, from.token] : ['', hostKey];
  const response = await requestRooms(path, { method: 'POST', bearer, body: request });
  const links = (await response.json()) as RoomLinks;
  rememberRoom(links.code, new URL(links.teacherUrl).hash.slice(1));
  return links;
}

/** Whether the server would refuse this device a room, whatever key it had. */
export async function isBarredFromHosting(): Promise<boolean> {
  const { refusal } = (await (await fetch('api/hosting')).json()) as { refusal: ErrorCode | null };
  return refusal === 'not-local';
}

function isUnknownRoom(error: unknown): boolean {
  return error instanceof RequestError && error.code === 'unknown-room';
}

export async function roomExists(code: string): Promise<boolean> {
  try {
    await requestRooms(`/${encodeURIComponent(code)}`);
    return true;
  } catch (error) {
    if (isUnknownRoom(error)) return false;
    throw error;
  }
}

/**
 * Undefined if the server knows no such room. That is a reason to hide its token, and none to
 * forget it: the server may have been started with another data folder.
 */
export async function headingOf(code: string): Promise<RoomHeading | undefined> {
  try {
    return (await (await requestRooms(`/${code}/title?lang=${language()}`)).json()) as RoomHeading;
  } catch (error) {
    return isUnknownRoom(error) ? undefined : {};
  }
}
