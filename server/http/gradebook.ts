import type { Request } from 'express';
import express, { Router } from 'express';
import { gradebookOf } from '../../shared/exports';
import type { Figure } from '../../shared/gradebook/gradebook';
import { FIGURES, reportOn } from '../../shared/gradebook/gradebook';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';
import { RequestError } from '../../shared/protocol';
import type { RoomHost } from '../host/room-host';
import { plainCsv, rosterCsv } from './csv';
import type { RoomRequest } from './doors';
import { allResults } from './exports';
import { languageOf } from './query';
import { readRoster } from './roster-file';

const TEACHER = { role: 'teacher' } as const;

function figureOf({ query: { mark = 'score' } }: Request): Figure {
  const figure = FIGURES.find((known) => known === String(mark).toLowerCase());
  if (figure) return figure;
  throw new RequestError('invalid-command', `mark must be one of ${FIGURES.join(', ')}.`);
}

/** The position of the column that `?column=` names by its heading, if it is given. */
function columnOf({ query: { column } }: Request, headings: readonly string[]): number | undefined {
  if (column === undefined) return undefined;
  const keyOf = (heading: unknown): string => String(heading).normalize().trim().toLowerCase();
  const position = headings.findIndex((heading) => keyOf(heading) === keyOf(column));
  if (position >= 0) return position;
  throw new RequestError('invalid-command', `column must be one of ${headings.join(', ')}.`);
}

export function gradebookRoutes(
  enterAsTeacher: (request: RoomRequest) => Promise<RoomHost>,
): Router {
  const router = Router();
  const roster = router.route('/rooms/:code/roster');

  // So that only a room's teacher can have the server read a large body.
  roster.all((request, _response, next) => enterAsTeacher(request).then(() => next()));

  roster.put(
    express.raw({ type: () => true, limit: ROSTER_LIMITS.fileBytes }),
    async (request, _response, next) => {
      const read = readRoster((request.body as Buffer | undefined) ?? Buffer.of());
      const column = columnOf(request, read.headings);
      await (
        await enterAsTeacher(request)
      ).execute(TEACHER, { type: 'roster', roster: read, column });
      next();
    },
  );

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
    response.json(gradebook ? reportOn(gradebook, await allResults(host)) : null);
  });

  router.get('/rooms/:code/gradebook.csv', async (request, response) => {
    const host = await enterAsTeacher(request);
    const { room } = host;
    const { rows, separator } = gradebookOf(
      room,
      await allResults(host),
      figureOf(request),
      languageOf(request),
    );
    response.attachment(`ringleader-${room.code}-gradebook.csv`);
    response.send(separator === undefined ? plainCsv(rows) : rosterCsv(rows, separator));
  });

  return router;
}
