import { pipeline } from 'node:stream/promises';
import compression from 'compression';
import type { Request } from 'express';
import express, { Router } from 'express';
import type { Room } from '../../shared/classroom';
import { moveRows, runFileOf, studentRows } from '../../shared/classroom';
import type { RunFile } from '../../shared/model/run-file';
import { InvalidFile, parseJson } from '../../shared/model/schema';
import { normalizeCode, RequestError } from '../../shared/protocol';
import { inSlices } from '../free-turn';
import type { Gate } from '../gate';
import type { RoomHost } from '../host/room-host';
import type { Rooms } from '../host/rooms';
import { SERVER_LIMITS } from '../limits';
import type { Site } from '../site';
import { matchesHash, opensConsole } from '../tokens';
import { spreadsheet } from './csv';
import { gradebookRoutes } from './gradebook';
import { languageOf } from './query';

type RoomRequest = Request<{ code: string }>;

const EXPORTS = { students: studentRows, moves: moveRows };

export function api(rooms: Rooms, gate: Gate, site: Site): Router {
  const router = Router();

  async function enter(request: RoomRequest, belongs: (room: Room) => boolean): Promise<RoomHost> {
    const host = await gate.enter(site.clientAddress(request), request.params.code, belongs);
    await host.settled();
    return host;
  }

  async function enterAsTeacher(request: RoomRequest): Promise<RoomHost> {
    const host = await enter(request, (room) => isTeacher(request, room));
    if (!isTeacher(request, host.room)) throw new RequestError('bad-token');
    return host;
  }

  router.use(compression(), (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  // Whatever type it claims: `curl -d @plan.json` calls its body a form.
  const bodyAsText = express.text({ type: () => true, limit: SERVER_LIMITS.messageBytes });

  router.post('/rooms', bodyAsText, async (request, response) => {
    if (!site.isOwnPage(request))
      throw new RequestError('forbidden', 'The page is of another site.');
    await gate.allowNewRoom(site.clientAddress(request), bearerToken(request));
    const { code, teacherToken } = await rooms.open(parseBody(request));
    response.status(201).json(site.links(request, code, teacherToken));
  });

  router.get('/rooms/:code', async (request, response) => {
    const host = await enter(request, (room) => isTeacher(request, room));
    response.json({ code: host.room.code });
  });

  router.delete('/rooms/:code', async (request, response) => {
    const code = normalizeCode(request.params.code);
    const token = bearerToken(request);
    const host = await enterAsTeacher(request).catch(async (error: unknown) => {
      if (!(await rooms.isDamagedRoomOf(code, token))) throw error;
    });
    if (host && !matchesHash(token, host.room.teacherHash)) {
      throw new RequestError('forbidden', 'An assistant cannot delete the room.');
    }
    await rooms.delete(code);
    response.status(204).end();
  });

  router.get('/rooms/:code/runs/:run', async (request, response) => {
    const fileIn = (room: Room): RunFile | undefined =>
      runFileOf(room, request.params.run, isTeacher(request, room));
    const host = await enter(request, (room) => fileIn(room) !== undefined);
    const file = fileIn(host.room);
    if (!file) throw new RequestError('unknown-run');
    await pipeline(runFileText(file), response.type('json'));
  });

  for (const [name, rowsOf] of Object.entries(EXPORTS)) {
    router.get(`/rooms/:code/${name}.csv`, async (request: RoomRequest, response) => {
      const host = await enterAsTeacher(request);
      const slices = savedSlices(host, rowsOf(host.room, languageOf(request)));
      response.attachment(`ringleader-${host.room.code}-${name}.csv`);
      response.type('text/csv; charset=utf-16le');
      await pipeline(spreadsheet(slices), response);
    });
  }

  return router.use(gradebookRoutes(enterAsTeacher));
}

function bearerToken(request: Request): string | undefined {
  return /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** Or their assistant. */
function isTeacher(request: Request, room: Room): boolean {
  return opensConsole(bearerToken(request), room);
}

function parseBody(request: Request): unknown {
  try {
    return parseJson((request.body as string | undefined) ?? '');
  } catch (error) {
    throw error instanceof InvalidFile ? new RequestError('invalid-command', error.message) : error;
  }
}

/** The longest runs come to megabytes, which would stall other rooms if written in one go. */
async function* runFileText({ steps, ...heading }: RunFile): AsyncGenerator<string> {
  yield `${JSON.stringify(heading).slice(0, -1)},"steps":[`;
  let comma = '';
  for await (const slice of inSlices(steps)) {
    yield comma + JSON.stringify(slice).slice(1, -1);
    comma = ',';
  }
  yield ']}';
}

/** An export takes many turns. It breaks off rather than list a move that could not be saved. */
async function* savedSlices<Row>(host: RoomHost, rows: Iterable<Row>): AsyncGenerator<Row[]> {
  const { room } = host;
  for await (const slice of inSlices(rows)) {
    await host.settled();
    if (host.room !== room) throw new RequestError('not-saved');
    yield slice;
  }
}
