import type { RunFile } from '../../model/run-file';
import type {
  Accusation,
  HallHunt,
  HuntedTable,
  HuntProgress,
  StudentHunt,
  StudentUnmasking,
} from '../../protocol';
import { toRunFile } from '../../referee/run';
import { huntEndsAt, isAnySecret, openHunt } from '../hunt';
import { idleLimitMs } from '../idle-clock';
import type { Presence } from '../presence';
import type { Hunt, Room, StoredRun, Student, Table } from '../room';
import { tablesOf } from '../tables';
import { focusedTable } from './focus';

function progressOf({ accusations, players }: Hunt): HuntProgress {
  return { accused: accusations.size, players: players.size };
}

/** Of an endless run, nobody wants to look through the laps that bots ran at the end. */
function fileToSearch({ run, steps, stored, circlingAfter }: Table): RunFile {
  const file = toRunFile(run);
  if (stored.end?.outcome !== 'endless') return file;
  const matters = steps.map(({ move }) => !move?.bot || move.verdict === 'wrong');
  const length = Math.max(circlingAfter, matters.lastIndexOf(true)) + 1;
  return { ...file, steps: file.steps.slice(0, length) };
}

function tallyOf({ accusations }: Hunt): StudentHunt['tally'] {
  const counts = new Map<Accusation, number>();
  for (const step of accusations.values()) counts.set(step, (counts.get(step) ?? 0) + 1);
  return [...counts]
    .map(([step, count]) => ({ step, count }))
    .sort((a, b) => b.count - a.count || (a.step ?? -1) - (b.step ?? -1));
}

export function studentHunt(
  room: Room,
  student: Student,
  presence: Presence,
): StudentHunt | undefined {
  const { table } = student;
  const hunt = table && openHunt(table);
  if (!hunt) return undefined;
  const mine = hunt.accusations.get(student);
  const isLastCall = hunt.accusations.size === hunt.players.size;
  const hasClock = isLastCall || idleLimitMs(room, student) !== null;
  const endsAt = hasClock ? huntEndsAt(room, hunt, presence) : undefined;
  return {
    ...progressOf(hunt),
    file: fileToSearch(table),
    mine,
    tally: mine === undefined ? [] : tallyOf(hunt),
    clock: endsAt === undefined ? undefined : { endsAt, leftMs: endsAt - presence.now },
  };
}

function partOf(student: Student, hunt: Hunt, { steps }: StoredRun): StudentUnmasking['you'] {
  if (hunt.traitor === student) return 'traitor';
  const step = hunt.accusations.get(student);
  if (step === undefined) return 'silent';
  const isRight =
    step === null ? hunt.unmasking?.slips.length === 0 : steps[step]?.move?.verdict === 'wrong';
  return isRight ? 'found' : 'missed';
}

export function studentUnmasking(student: Student, run: StoredRun): StudentUnmasking | undefined {
  const { hunt } = run;
  return hunt?.unmasking && { ...hunt.unmasking, you: partOf(student, hunt, run) };
}

/** A table's hunt counts for the hall, whatever the table has played since. */
function huntedRun({ earlierRuns, stored }: Table): StoredRun | undefined {
  return [...earlierRuns, stored].find(({ hunt }) => hunt);
}

function huntedTable(table: Table): HuntedTable[] {
  const { hunt, end } = huntedRun(table) ?? {};
  if (!hunt) return [];
  const { unmasking } = hunt;
  const stage = unmasking ? 'unmasked' : end ? 'hunting' : 'playing';
  return [{ number: table.number, stage, winner: unmasking?.winner, ...progressOf(hunt) }];
}

export function hallHunt(room: Room, { names }: { names: boolean }): HallHunt | undefined {
  if (!room.round?.plan.traitor) return undefined;
  const tables = tablesOf(room)
    .flatMap(huntedTable)
    .sort((a, b) => a.number - b.number);
  const table = focusedTable(room);
  const { unmasking, traitor } = (table && huntedRun(table)?.hunt) ?? {};
  // One table's step is a broad hint to others that play the same set-up.
  if (!table || !unmasking || isAnySecret(room)) return { tables };
  const name = names ? traitor?.name : undefined;
  return { tables, shown: { ...unmasking, name, table: table.number } };
}
