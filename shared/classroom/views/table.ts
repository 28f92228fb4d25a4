import type { Ending, Focus, MisconceptionCount, RoundView, TableProgress } from '../../protocol';
import type { Scene } from '../../sim/scene';
import { sceneOf } from '../../sim/scene';
import { waitingSince } from '../duties';
import { briefingOf, lessonOf } from '../plans';
import type { Presence } from '../presence';
import type { KeptRun, Room, Seat, Student, Table } from '../room';
import { botReason, isRoundOver, isTableOver, tablesOf } from '../room';

const STUCK_AFTER_MS = 20_000;
const MOST_MISCONCEPTIONS = 20;

export interface Disclosure {
  /** Who is down, what each remembers, how it ended. */
  reveal: boolean;
  names: boolean;
}

export function isDemonstration({ kept }: Table): boolean {
  return lessonOf(kept.plan)?.staging === 'demonstration';
}

export function endingOf({ end }: KeptRun): Ending | undefined {
  return end && { outcome: end.outcome, leader: end.leader, named: end.named, total: end.total };
}

function tableScene(table: Table, { reveal, names }: Disclosure): Scene {
  const scene = sceneOf(table.run.world, table.latest, reveal);
  for (const node of scene.nodes) {
    const seat = table.seats.get(node.id) as Seat;
    if (names) node.name = seat.student?.name;
    // At a full table, the one process without a student would be known to be down.
    node.bot = seat.student ? botReason(table, seat) !== undefined : reveal ? !node.down : names;
  }
  return scene;
}

export function focusedTable(room: Room): Table | undefined {
  const tables = room.round?.tables;
  return tables?.get(room.projector.table ?? 0) ?? tables?.values().next().value;
}

export function focusOf(table: Table | undefined, disclosure: Disclosure): Focus | null {
  if (!table) return null;
  const { kept } = table;
  return {
    number: table.number,
    run: kept.id,
    scene: tableScene(table, disclosure),
    total: table.run.world.total,
    ending: disclosure.reveal ? endingOf(kept) : undefined,
    steps: kept.ledger.length,
    ...briefingOf(kept.plan),
  };
}

export function roundView(room: Room): RoundView | null {
  if (!room.round) return null;
  const { number, plan, closed } = room.round;
  return { number, closed, over: isRoundOver(room), ...briefingOf(plan) };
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

export function progressOf(room: Room, { number, kept }: Table, [longest]: Wait[]): TableProgress {
  if (kept.end) return { number, status: 'over', outcome: kept.end.outcome };
  // Or under a short clock a bot would always step in before the teacher was told.
  const patienceMs = Math.min(STUCK_AFTER_MS, ((room.settings.idleSeconds ?? Infinity) * 1000) / 2);
  return { number, status: longest && longest.waitedMs >= patienceMs ? 'stuck' : 'playing' };
}

export function hallProgress(room: Room, presence: Presence): TableProgress[] {
  return tablesOf(room)
    .map((table) => progressOf(room, table, waitsAt(room, table, presence)))
    .sort((a, b) => a.number - b.number);
}

export function commonMisconceptions({ round }: Room): MisconceptionCount[] {
  return [...(round?.misconceptions.values() ?? [])]
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_MISCONCEPTIONS)
    .map((counted) => ({ ...counted, tables: counted.tables.size }));
}
