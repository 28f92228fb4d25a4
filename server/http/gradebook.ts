import type { Request } from 'express';
import express, { Router } from 'express';
import { gradebookOf } from '../../shared/exports';
import { RosterNames } from '../../shared/gradebook/names';
import { indexOf } from '../../shared/gradebook/numbers';
import { reportOn } from '../../shared/gradebook/report';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';
import type { StudentResult } from '../../shared/protocol';
import { freeTurn, inSlices } from '../free-turn';
import type { RoomHost } from '../host/room-host';
import type { JobWorker } from '../jobs/job-thread';
import { RosterReader } from '../jobs/roster-job';
import { plainCsv, rosterCsv } from './csv';
import type { RoomRequest } from './doors';
import { allResults } from './exports';
import { columnOf, markChoicesOf, sheetChoicesOf } from './gradebook-query';
import { languageOf } from './query';

const TEACHER = { role: 'teacher' } as const;

function fileIn({ body }: Request): Buffer {
  return (body as Buffer | undefined) ?? Buffer.of();
}

/** Also indexes the roster, a column in each turn, so that matching keeps no room waiting. */
async function resultsToMatch(host: RoomHost): Promise<StudentResult[]> {
  const roster = host.room.gradebook?.roster;
  if (roster) {
    for (const column of roster.headings.keys())
      await freeTurn().then(() => indexOf(roster, column));
    await freeTurn().then(() => RosterNames.of(roster));
  }
  const results = await allResults(host);
  await freeTurn();
  return results;
}

export function gradebookRoutes(
  enterAsTeacher: (request: RoomRequest) => Promise<RoomHost>,
  newWorker: () => JobWorker,
): Router {
  const router = Router();
  const reader = new RosterReader(newWorker);
  const readFile = express.raw({ type: () => true, limit: ROSTER_LIMITS.fileBytes });
  const preview = router.route('/rooms/:code/roster/preview');
  const roster = router.route('/rooms/:code/roster');

  // So that only a room's teacher can have the server read a large body.
  preview.all((request, _response, next) => enterAsTeacher(request).then(() => next()));
  roster.all((request, _response, next) => enterAsTeacher(request).then(() => next()));

  preview.post(readFile, async (request, response) => {
    response.json(await reader.read('preview', fileIn(request), sheetChoicesOf(request)));
  });

  roster.put(readFile, async (request, _response, next) => {
    const read = await reader.read('roster', fileIn(request), sheetChoicesOf(request));
    const column = columnOf(request, read.headings);
    const host = await enterAsTeacher(request);
    await host.execute(TEACHER, { type: 'roster', roster: read, column });
    next();
  });

  roster.patch(async (request, _response, next) => {
    const host = await enterAsTeacher(request);
    const column = columnOf(request, host.room.gradebook?.roster.headings ?? []);
    await host.execute(TEACHER, { type: 'roster-column', column });
    next();
  });

  roster.delete(async (request, _response, next) => {
    await (await enterAsTeacher(request)).execute(TEACHER, { type: 'roster', roster: null });
    next();
  });

  // Whatever was asked, the answer is how the roster now fits the students.
  roster.all(async (request, response) => {
    const host = await enterAsTeacher(request);
    const { gradebook } = host.room;
    response.json(gradebook ? reportOn(gradebook, await resultsToMatch(host)) : null);
  });

  router.get('/rooms/:code/gradebook.csv', async (request, response) => {
    const host = await enterAsTeacher(request);
    const [choices, language] = [markChoicesOf(request), languageOf(request)];
    const { room } = host;
    const { rows, separator } = gradebookOf(room, await resultsToMatch(host), choices, language);
    response.attachment(`ringleader-${room.code}-gradebook.csv`);
    await freeTurn();
    let text = '';
    for await (const slice of inSlices(rows)) {
      text += separator === undefined ? plainCsv(slice) : rosterCsv(slice, separator);
    }
    response.send(text);
  });

  return router;
}
