import type { StudentEntry, TeacherTable, TeacherView } from '../../protocol';
import { mainRunOf } from '../extra-runs';
import { isHomework } from '../homework/attempts';
import { consolePoll, countPredicted } from '../polls/views';
import type { Presence } from '../presence';
import { isConnected } from '../presence';
import { hallPuzzle } from '../puzzle-round';
import type { Room, Student, Table } from '../room';
import { deal } from '../seating';
import { studentsOf } from '../students';
import { isTableOver, tablesOf } from '../tables';
import { estimateOf, isUsedUp } from './estimate';
import { focusedTable, focusOf, pinnedRun } from './focus';
import { homeworkConsole } from './homework';
import { hallHunt } from './hunt';
import { lectureView } from './lecture';
import { listingOf } from './summary';
import { commonMisconceptions, progressOf, roundView, waitsAt } from './table';

/** What only the server knows. */
export type Hosting = Pick<
  TeacherView,
  | 'joinUrl'
  | 'joinLinks'
  | 'projectorUrl'
  | 'assistantUrl'
  | 'expiresAt'
  | 'foundOverdueAt'
  | 'storageFailing'
>;

function teacherTable(room: Room, table: Table, presence: Presence): TeacherTable {
  const waits = waitsAt(room, table, presence);
  const { number, status, progress, outcome } = progressOf(room, table, waits);
  const { moves, total } = table.run.world;
  return {
    number,
    status,
    mainRun: table.stored.extra && mainRunOf(table).id,
    progress,
    outcome,
    run: table.stored.id,
    lesson: table.stored.plan.lesson,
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

/** Once a table has finished, staying at it is news too. */
function nextTableOf({ table, chosenTable }: Student): number | undefined {
  if (!table) return undefined;
  const isNews = chosenTable !== table.number || isTableOver(table);
  return isNews ? chosenTable : undefined;
}

function studentEntry(student: Student, presence: Presence): StudentEntry {
  const { id, name, studentNumber, noClock, table, chosenTable, seat } = student;
  const device = student.merged.at(-1)?.device;
  return {
    id,
    name,
    studentNumber,
    noClock,
    connected: isConnected(student, presence),
    table: table?.number ?? chosenTable,
    nextTable: nextTableOf(student),
    device: device && { id: device.id, name: device.name },
    process: seat?.state.id,
    bot: table && seat && !isTableOver(table) ? seat.takenOver : undefined,
  };
}

export function teacherView(room: Room, presence: Presence, hosting: Hosting): TeacherView {
  const { code, settings, projector, paused, plan } = room;
  const { joinUrl, joinLinks, projectorUrl, assistantUrl, expiresAt, storageFailing } = hosting;
  const students = studentsOf(room);
  const groups = deal(
    plan,
    settings,
    students.filter((student) => isConnected(student, presence)),
  );
  const pinned = pinnedRun(room);
  return {
    role: 'teacher',
    code,
    joinUrl,
    joinLinks,
    projectorUrl,
    assistantUrl,
    expiresAt,
    foundOverdueAt: hosting.foundOverdueAt,
    homework: isHomework(room) ? homeworkConsole(room) : undefined,
    storageFailing,
    settings,
    projector,
    pinned: pinned && listingOf(pinned),
    paused,
    hold: room.hold?.reason,
    usedUp: isUsedUp(room, groups),
    movedTo: room.movedTo,
    lecture: lectureView(room),
    plan,
    ownScenario: room.ownScenario,
    estimate: estimateOf(room, groups),
    students: students.map((student) => studentEntry(student, presence)),
    removed: [...room.removedDevices.values()]
      .filter(({ byTeacher }) => byTeacher)
      .map(({ student: { id, name, studentNumber } }) => ({ id, name, studentNumber })),
    rounds: room.rounds.map((round) => ({ ...round })),
    faults: room.faults,
    predicted: countPredicted(room),
    poll: consolePoll(room),
    round: roundView(room),
    puzzle: hallPuzzle(room, { names: true, solution: false }),
    hunt: hallHunt(room, { names: true }),
    tables: tablesOf(room)
      .map((table) => teacherTable(room, table, presence))
      .sort((a, b) => a.number - b.number),
    focus: focusOf(focusedTable(room), { reveal: true, names: true }),
    misconceptions: commonMisconceptions(room),
  };
}
