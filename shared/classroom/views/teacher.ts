import type { RosterEntry, TeacherTable, TeacherView } from '../../protocol';
import type { Presence } from '../presence';
import type { Room, Student, Table } from '../room';
import { isTableOver, tablesOf } from '../room';
import { estimateOf } from './estimate';
import {
  commonMisconceptions,
  focusedTable,
  focusOf,
  progressOf,
  roundView,
  waitsAt,
} from './table';

/** What only the server knows. */
export type Hosting = Pick<
  TeacherView,
  'joinUrl' | 'projectorUrl' | 'expiresAt' | 'storageFailing'
>;

export type TeacherPatch = Pick<
  TeacherView,
  'round' | 'tables' | 'focus' | 'misconceptions' | 'predicted'
>;

function teacherTable(room: Room, table: Table, presence: Presence): TeacherTable {
  const waits = waitsAt(room, table, presence);
  const { number, status, outcome } = progressOf(room, table, waits);
  const { moves, total } = table.run.world;
  return {
    number,
    status,
    outcome,
    run: table.kept.id,
    lesson: table.kept.plan.lesson,
    moves,
    total,
    mistakes: table.mistakes,
    waitingFor: waits.map(({ student, seat, waitedMs }) => ({
      student: student.id,
      process: seat.state.id,
      seconds: Math.floor(waitedMs / 1000),
    })),
  };
}

const URGENCY = { stuck: 0, playing: 1, over: 2 };

/** Tables that are merely playing keep their places, so that the list holds still under a finger. */
function byUrgency(a: TeacherTable, b: TeacherTable): number {
  const stuckFor = ({ status, waitingFor }: TeacherTable): number =>
    status === 'stuck' ? (waitingFor[0]?.seconds ?? 0) : 0;
  return URGENCY[a.status] - URGENCY[b.status] || stuckFor(b) - stuckFor(a) || a.number - b.number;
}

export function teacherPatch(room: Room, presence: Presence): TeacherPatch {
  return {
    round: roundView(room),
    tables: tablesOf(room)
      .map((table) => teacherTable(room, table, presence))
      .sort(byUrgency),
    focus: focusOf(focusedTable(room), { reveal: true, names: true }),
    misconceptions: commonMisconceptions(room),
    predicted: room.predictions?.size ?? null,
  };
}

function rosterEntry(student: Student, presence: Presence): RosterEntry {
  const { id, name, studentNumber, noClock, table, seat } = student;
  return {
    id,
    name,
    studentNumber,
    noClock,
    connected: presence.offlineSince(student.tokenHash) === undefined,
    table: table?.number ?? student.chosenTable,
    process: seat?.state.id,
    bot: table && seat && !isTableOver(table) ? seat.takenOver : undefined,
  };
}

export function teacherView(room: Room, presence: Presence, hosting: Hosting): TeacherView {
  const { code, settings, projector, paused, plan } = room;
  const { joinUrl, projectorUrl, expiresAt, storageFailing } = hosting;
  return {
    role: 'teacher',
    code,
    joinUrl,
    projectorUrl,
    expiresAt,
    storageFailing,
    settings,
    projector,
    paused,
    plan,
    estimate: estimateOf(room),
    students: [...room.students.values()].map((student) => rosterEntry(student, presence)),
    ...teacherPatch(room, presence),
  };
}
