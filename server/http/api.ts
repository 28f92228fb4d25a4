import { pipeline } from 'node:stream/promises';
import compression from 'compression';
import { Router } from 'express';
import type { Classroom } from '../../shared/classroom';
import { mayOpenRun, runFileOf } from '../../shared/exports';
import type { RunFile } from '../../shared/model/run-file';
import { RequestError } from '../../shared/protocol';
import { inSlices } from '../free-turn';
import type { Gate } from '../gate';
import type { Rooms } from '../host/rooms';
import { whenReady } from '../jobs/not-ready';
import type { JobWorker } from '../jobs/job-thread';
import type { Site } from '../site';
import { spreadsheet } from './csv';
import type { RoomRequest } from './doors';
import { bearerToken, Doors } from './doors';
import { EXPORTS, savedSlices } from './exports';
import { gradebookRoutes } from './gradebook';
import { languageOf } from './query';
import { roomRoutes } from './rooms';

export function api(rooms: Rooms, gate: Gate, site: Site, newWorker: () => JobWorker): Router {
  const router = Router();
  const doors = new Doors(gate, site);

  router.use(compression(), (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  router.get('/rooms/:code/runs/:run', async (request, response) => {
    const { run } = request.params;
    const isOpen = (room: Classroom, isTeacher = false): boolean =>
      mayOpenRun(room, run, isTeacher, Date.now());
    const { room, record, context } = await doors.asAnyone(request, isOpen);
    const mayOpen = isOpen(room, record.isTeacher(bearerToken(request)));
    const file = mayOpen && (await whenReady(() => runFileOf(room, run, context)));
    if (!file) throw new RequestError('unknown-run');
    await pipeline(runFileText(file), response.type('json'));
  });

  for (const [name, rowsOf] of Object.entries(EXPORTS)) {
    router.get(`/rooms/:code/${name}.csv`, async (request: RoomRequest, response) => {
      const host = await doors.asTeacher(request);
      const slices = savedSlices(host, rowsOf(host, languageOf(request)));
      response.attachment(`ringleader-${host.room.code}-${name}.csv`);
      response.type('text/csv; charset=utf-16le');
      await pipeline(spreadsheet(slices), response);
    });
  }

  return router.use(
    roomRoutes(rooms, gate, site, doors),
    gradebookRoutes(doors.asTeacher, newWorker),
  );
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
