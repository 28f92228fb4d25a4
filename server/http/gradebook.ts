import type { Request } from 'express';
import express, { Router } from 'express';
import type { Classroom } from '../../shared/classroom';
import { resultsOf } from '../../shared/classroom';
import { figureRows, markHeading } from '../../shared/exports';
import { gradebookRows } from '../../shared/gradebook/file';
import type { Entrant } from '../../shared/gradebook/matching';
import { entrantOf, guessColumn } from '../../shared/gradebook/matching';
import { RosterNames } from '../../shared/gradebook/names';
import { indexOf } from '../../shared/gradebook/numbers';
import { reportOn } from '../../shared/gradebook/report';
import type { ChosenRoster } from '../../shared/gradebook/roster';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';
import { freeTurn, inSlices } from '../free-turn';
import type { RoomHost } from '../host/room-host';
import type { JobWorker } from '../jobs/job-thread';
import { RosterReader } from '../jobs/roster-job';
import { plainCsv, rosterCsv } from './csv';
import type { RoomRequest } from './doors';
import { columnOf, markChoicesOf, sheetChoicesOf } from './gradebook-query';
import { languageOf } from './query';

const TEACHER = { role: 'teacher' } as const;

function fileIn({ body }: Request): Buffer {
  return (body as Buffer | undefined) ?? Buffer.of();
}

/** Prepares for matching over many turns, so that matching itself keeps no room waiting. */
async function readyToMatch(
  room: Classroom,
  { roster, column: chosen }: ChosenRoster,
): Promise<[ChosenRoster, Entrant[]]> {
  for (const column of roster.headings.keys()) await freeTurn().then(() => indexOf(roster, column));
  const names = await freeTurn().then(() => RosterNames.of(roster));
  const entrants: Entrant[] = [];
  for await (const results of inSlices(resultsOf(room))) {
    for (const { name } of results) names.partsOfTyped(name);
    entrants.push(...results.map(entrantOf));
  }
  const column = chosen ?? (await freeTurn().then(() => guessColumn(roster, entrants)));
  await freeTurn();
  return [{ roster, column }, entrants];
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
    const { room } = await enterAsTeacher(request);
    const { gradebook } = room;
    response.json(gradebook ? reportOn(...(await readyToMatch(room, gradebook))) : null);
  });

  router.get('/rooms/:code/gradebook.csv', async (request, response) => {
    const { room } = await enterAsTeacher(request);
    const [choices, language] = [markChoicesOf(request), languageOf(request)];
    const { gradebook } = room;
    const rows = gradebook
      ? gradebookRows(...(await readyToMatch(room, gradebook)), markHeading(room, choices), choices)
      : figureRows(room, choices, language);
    response.attachment(`ringleader-${room.code}-gradebook.csv`);
    await freeTurn();
    let text = '';
    for await (const slice of inSlices(rows)) {
      text += gradebook ? rosterCsv(slice, gradebook.roster.separator) : plainCsv(slice);
    }
    response.send(text);
  });

  return router;
}
