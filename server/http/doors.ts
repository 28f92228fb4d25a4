import type { Request } from 'express';
import type { Classroom } from '../../shared/classroom';
import { RequestError } from '../../shared/protocol';
import type { Gate } from '../gate';
import type { RoomHost } from '../host/room-host';
import type { Site } from '../site';

export type RoomRequest = Request<{ code: string }>;

export function bearerToken(request: Request): string | undefined {
  return /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** A route's ways into the room that its path names. Each gives a room that holds only what is saved. */
export class Doors {
  constructor(
    private readonly gate: Gate,
    private readonly site: Site,
  ) {}

  async asAnyone(request: RoomRequest, belongs?: (room: Classroom) => boolean): Promise<RoomHost> {
    const visitor = { linkToken: bearerToken(request), belongs };
    const address = this.site.clientAddress(request);
    const host = await this.gate.enter(address, request.params.code, visitor);
    await host.settled();
    return host;
  }

  /** Admits the teacher, or their assistant. */
  readonly asTeacher = async (request: RoomRequest): Promise<RoomHost> => {
    const host = await this.asAnyone(request);
    if (!host.record.isTeacher(bearerToken(request))) throw new RequestError('bad-token');
    return host;
  };

  /** Admits the teacher alone. */
  readonly asOwner = async (request: RoomRequest): Promise<RoomHost> => {
    const host = await this.asTeacher(request);
    if (host.record.roleOf(bearerToken(request)) === 'teacher') return host;
    throw new RequestError('forbidden', 'An assistant cannot do that.');
  };
}
