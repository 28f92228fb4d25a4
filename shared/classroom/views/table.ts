import type { Scenario } from '../../model/scenario';
import type { MisconceptionCount, RoundView, TableProgress } from '../../protocol';
import { mainRunOf } from '../extra-runs';
import { waitingSince } from '../idle-clock';
import { briefingOf } from '../plans';
import type { Presence } from '../presence';
import { rehearse } from '../rehearsal';
import type { Room, Seat, Student, Table } from '../room';
import { botReason, isRoundOver, isTableOver, tablesOf } from '../tables';
import { discussionOf } from './lecture';

const STUCK_AFTER_MS = 20_000;
const PROGRESS_STEPS = 20;
const MOST_MISCONCEPTIONS = 20;

export function roundView(room: Room): RoundView | null {
  if (!room.round) return null;
  const { number, plan, closed } = room.round;
  const finishedRuns = tablesOf(room).reduce(
    (sum, { earlierRuns, stored }) => sum + earlierRuns.length + (stored.end ? 1 : 0),
    0,
  );
  const over = isRoundOver(room);
  return { number, closed, over, finishedRuns, ...discussionOf(room), ...briefingOf(plan) };
}

export interface Wait {
  student: Student;
  seat: Seat;
  waitedMs: number;
}

/** The students for whom a table waits, longest first. */
export function waitsAt(room: Room, table: Table, presence: Presence): Wait[] {
  const waits: Wait[] = [];
  if (isTableOver(table)) return waits;
  for (const seat of table.seats.values()) {
    const since = waitingSince(room, seat, presence);
    if (since === undefined || !seat.student || botReason(table, seat)) continue;
    waits.push({ student: seat.student, seat, waitedMs: presence.now - since });
  }
  return waits.sort((a, b) => b.waitedMs - a.waitedMs);
}

const movesByTheRules = new WeakMap<Scenario, number>();

/** Its moves so far, to those of a run by the rules. Faults and mistakes can make it longer. */
function shareDone({ run: { world } }: Table): number {
  const { scenario, moves } = world;
  if (moves === 0) return 0;
  const expected = movesByTheRules.get(scenario) ?? rehearse(scenario).moves;
  movesByTheRules.set(scenario, expected);
  return (
    Math.min(PROGRESS_STEPS - 1, Math.ceil((PROGRESS_STEPS * moves) / expected)) / PROGRESS_STEPS
  );
}

export function progressOf(room: Room, table: Table, [longest]: Wait[]): TableProgress {
  const { number } = table;
  const { end } = mainRunOf(table);
  if (end) return { number, status: 'over', progress: 1, outcome: end.outcome };
  // Or under a short clock a bot would always step in before the teacher was told.
  const stuckMs = Math.min(STUCK_AFTER_MS, ((room.settings.idleSeconds ?? Infinity) * 1000) / 2);
  const status = longest && longest.waitedMs >= stuckMs ? 'stuck' : 'playing';
  return { number, status, progress: shareDone(table) };
}

export function hallProgress(room: Room, presence: Presence): TableProgress[] {
  return tablesOf(room)
    .map((table) => progressOf(room, table, waitsAt(room, table, presence)))
    .sort((a, b) => a.number - b.number);
}

export function commonMisconceptions({ round, homework }: Room): MisconceptionCount[] {
  return [...((homework ?? round)?.misconceptions.values() ?? [])]
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_MISCONCEPTIONS)
    .map((counted) => ({ ...counted, tables: counted.tables.size }));
}
