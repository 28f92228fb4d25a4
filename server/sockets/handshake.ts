import type { Socket } from 'socket.io';
import { z } from 'zod';
import type { Classroom } from '../../shared/classroom';
import { studentUsing } from '../../shared/classroom';
import { LANGUAGES } from '../../shared/model/language';
import { RequestError, TOKEN_LENGTH } from '../../shared/protocol';
import type { Gate } from '../gate';
import type { Identity } from '../host/client';
import type { RoomHost } from '../host/room-host';
import { SERVER_LIMITS } from '../limits';
import type { Site } from '../site';
import { hashToken } from '../tokens';

const credentialsSchema = z.object({
  role: z.enum(['student', 'teacher', 'projector']),
  token: z
    .string()
    .min(TOKEN_LENGTH.min)
    .max(TOKEN_LENGTH.max)
    .regex(/^[\w-]+$/),
  onProjector: z.boolean().optional(),
  language: z.enum(LANGUAGES).optional(),
});

export interface AdmissionOptions {
  gate: Gate;
  site: Site;
  /** The build of the pages that this server gives out. */
  build: string;
}

interface Admission {
  host: RoomHost;
  identity: Identity;
}

/** Finds the socket's room and says who it is there, or throws `RequestError`. */
export async function admit(
  socket: Socket,
  { gate, site, build }: AdmissionOptions,
): Promise<Admission> {
  const { request, handshake } = socket;
  const { auth, query } = handshake;
  if (auth.build !== undefined && auth.build !== build) throw new RequestError('outdated-page');
  const credentials = credentialsSchema.safeParse(auth);
  if (!credentials.success) throw new RequestError('bad-token');

  const { role, token, language, onProjector } = credentials.data;
  const tokenHash = hashToken(token);
  const belongs = (room: Classroom): boolean => studentUsing(room, tokenHash) !== undefined;
  const visitor = role === 'student' ? { belongs } : { linkToken: token };
  const host = await gate.enter(site.clientAddress(request), String(query.room), visitor);
  const { room, audience, record } = host;

  if (role === 'student') {
    if (!belongs(room) && hasTooManyGuests(host)) throw new RequestError('too-fast');
    return { host, identity: { role, tokenHash, language } };
  }
  const fits = role === 'teacher' ? record.isTeacher(token) : record.roleOf(token) === role;
  if (!fits) throw new RequestError('bad-token');
  const alike = [...audience.screens].filter((screen) => screen.identity.role === role);
  if (alike.length >= SERVER_LIMITS.screensInRoom) throw new RequestError('limit-reached');
  const joinLinks = site.joinLinks(request, room.code);
  if (role === 'projector') return { host, identity: { role, joinLinks } };
  const links = site.links(request, room.code, record.assistantTokenFor(token));
  const { projectorUrl, teacherUrl: assistantUrl } = links;
  return { host, identity: { role, joinLinks, projectorUrl, assistantUrl, onProjector } };
}

function hasTooManyGuests({ room, audience: { devices } }: RoomHost): boolean {
  if (devices.size < SERVER_LIMITS.guestsInRoom) return false;
  const guests = [...devices.keys()].filter((tokenHash) => !studentUsing(room, tokenHash));
  return guests.length >= SERVER_LIMITS.guestsInRoom;
}
