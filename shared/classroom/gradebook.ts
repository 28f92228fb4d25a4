import type { Figure, RosterReport } from '../gradebook/gradebook';
import { FIGURES, gradebookRows, reportOn } from '../gradebook/gradebook';
import { ROSTER_LIMITS } from '../gradebook/roster';
import type { Language } from '../model/language';
import type { TeacherCommand } from '../protocol';
import { RequestError } from '../protocol';
import type { MarkCounts } from '../referee/marks';
import type { Row } from './export';
import { homeworkCells, homeworkColumns } from './export';
import { MARK_COLUMNS, STUDENT_COLUMNS } from './export-columns';
import type { GradebookEvent } from './log';
import { resultsOf } from './marks';
import type { Room } from './room';

type RosterCommand = Extract<TeacherCommand, { type: 'roster' | 'roster-column' }>;

export function decideRoster(room: Room, command: RosterCommand): GradebookEvent[] {
  const { column } = command;
  const roster = command.type === 'roster' ? command.roster : room.gradebook?.roster;
  if (column !== undefined && roster?.headings[column] === undefined)
    throw new RequestError('not-now');
  if (JSON.stringify(roster ?? null) === JSON.stringify(room.gradebook?.roster ?? null)) {
    return column === room.gradebook?.column ? [] : [{ type: 'roster-column-chosen', column }];
  }
  if (roster && room.rosterUploads >= ROSTER_LIMITS.uploads) {
    throw new RequestError('limit-reached', `a room takes ${ROSTER_LIMITS.uploads} rosters`);
  }
  return [{ type: 'roster-set', roster: roster ?? null, column }];
}

export function evolveGradebook(room: Room, event: GradebookEvent): void {
  const roster = event.type === 'roster-set' ? event.roster : room.gradebook?.roster;
  room.gradebook = roster ? { roster, column: event.column } : undefined;
  if (event.type === 'roster-set' && roster) room.rosterUploads += 1;
}

export function rosterReport(room: Room): RosterReport | null {
  return room.gradebook ? reportOn(room.gradebook, resultsOf(room)) : null;
}

/** With no roster: one row a student, with each figure over all rounds and then round by round. */
function plainRows(room: Room, language: Language): Row[] {
  const words = MARK_COLUMNS[language];
  const names = Object.keys(FIGURES).map((figure) => words[figure as Figure]);
  const cells = (counts?: MarkCounts): Row =>
    Object.values(FIGURES).map((figureOf) => (counts && figureOf(counts)) ?? '');
  const rounds = room.rounds.filter(({ counted }) => counted).map(({ number }) => number);
  return [
    [
      ...STUDENT_COLUMNS[language].slice(0, 2),
      ...names,
      ...rounds.flatMap((round) => names.map((name) => `${words.round} ${round}: ${name}`)),
      ...homeworkColumns(room, language),
    ],
    ...resultsOf(room).map(({ name, studentNumber = '', total, rounds: own, homework }) => [
      name,
      studentNumber,
      ...cells(total),
      ...rounds.flatMap((number) => cells(own.find(({ round }) => round === number))),
      ...homeworkCells(homework),
    ]),
  ];
}

/** The file to import. `separator` is the roster's, and absent without one. */
export function gradebookOf(
  room: Room,
  figure: Figure,
  language: Language,
): { rows: Row[]; separator?: string } {
  if (!room.gradebook) return { rows: plainRows(room, language) };
  // Named apart, so that importing one figure does not overwrite another.
  const title = `Ringleader ${room.code}${figure === 'score' ? '' : ` ${figure}`}`;
  const rows = gradebookRows(room.gradebook, resultsOf(room), { title, figure });
  return { rows, separator: room.gradebook.roster.separator };
}
