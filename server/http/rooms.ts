import type { Request, Response } from 'express';
import express, { Router } from 'express';
import { courseFileOf } from '../../shared/classroom';
import { InvalidFile, parseJson } from '../../shared/model/schema';
import { normalizeCode, RequestError } from '../../shared/protocol';
import type { CourseFile } from '../../shared/teaching/course/course';
import type { Gate } from '../gate';
import type { Rooms } from '../host/rooms';
import { SERVER_LIMITS } from '../limits';
import type { Site } from '../site';
import type { Doors, RoomRequest } from './doors';
import { bearerToken } from './doors';
import { languageOf } from './query';

/** Opening, copying and deleting rooms, and what a room has beside its play. */
export function roomRoutes(rooms: Rooms, gate: Gate, site: Site, doors: Doors): Router {
  const router = Router();

  // Whatever type it claims: `curl -d @plan.json` calls its body a form.
  const bodyAsText = express.text({ type: () => true, limit: SERVER_LIMITS.messageBytes });

  async function open(request: Request, response: Response, plan: unknown): Promise<void> {
    const { code, teacherToken } = await rooms.open(plan, site.clientAddress(request));
    response.status(201).json(site.links(request, code, teacherToken));
  }

  /** The course outlives the room, so that its teacher's link still leads to it. */
  async function courseBehind(request: RoomRequest, enter = doors.asTeacher): Promise<CourseFile> {
    try {
      return courseFileOf((await enter(request)).room);
    } catch (error) {
      if (!(error instanceof RequestError && error.code === 'expired-room')) throw error;
      return rooms.courseLeftBy(normalizeCode(request.params.code));
    }
  }

  router.get('/hosting', (request, response) => {
    response.json({
      refusal: gate.whyNoRoomsFor(site.isOwnComputer(request)) ?? null,
      joinUrl: site.joinLinks(request, '')[0]!.url,
    });
  });

  router.post('/rooms', bodyAsText, async (request, response) => {
    if (!site.isOwnPage(request)) {
      throw new RequestError('forbidden', 'The page is of another site.');
    }
    const address = site.clientAddress(request);
    await gate.requireHost(address, site.isOwnComputer(request), bearerToken(request));
    await gate.countNewRoom(address);
    await open(request, response, parseBody(request));
  });

  router.post('/rooms/:code/copy', bodyAsText, async (request, response) => {
    const course = await courseBehind(request, doors.asOwner);
    await gate.countNewRoom(site.clientAddress(request));
    await open(request, response, request.body ? parseBody(request) : { course });
  });

  router.get('/rooms/:code', async (request, response) => {
    response.json({ code: (await doors.asAnyone(request)).room.code });
  });

  router.get('/rooms/:code/title', async (request, response) => {
    const listing = await gate.lookUp(site.clientAddress(request), request.params.code);
    response.json({
      title: listing.title?.[languageOf(request)] ?? null,
      expiredAt: listing.expiredAt === null ? null : new Date(listing.expiredAt),
    });
  });

  router.get('/rooms/:code/course', async (request, response) => {
    response.json(await courseBehind(request));
  });

  router.post('/rooms/:code/assistant-link', async (request, response) => {
    const host = await doors.asOwner(request);
    await rooms.replaceAssistantLink(host);
    const token = host.record.assistantTokenFor(bearerToken(request)!);
    response.json({ assistantUrl: site.links(request, host.room.code, token).teacherUrl });
  });

  router.delete('/rooms/:code', async (request, response) => {
    const code = normalizeCode(request.params.code);
    await doors.asOwner(request).catch(async (error: unknown) => {
      // A room that has expired or is damaged can't be entered, but is still its teacher's.
      if (!(await rooms.belongsTo(code, bearerToken(request)))) throw error;
    });
    await rooms.delete(code);
    response.status(204).end();
  });

  return router;
}

function parseBody(request: Request): unknown {
  try {
    return parseJson((request.body as string | undefined) ?? '');
  } catch (error) {
    throw error instanceof InvalidFile ? new RequestError('invalid-command', error.message) : error;
  }
}
