import type { Language } from '../../model/language';
import type { GuestView, HomeworkView, SeatView, StudentTable, StudentView } from '../../protocol';
import type { HistoryEntry } from '../../referee/knowledge';
import { historyAt, seatAt } from '../../referee/table-views';
import type { Scene } from '../../sim/scene';
import { sceneOf } from '../../sim/scene';
import { isHallPlaying, isWaitingForOthers, mainRunOf } from '../extra-runs';
import { isDemonstration } from '../free-seat';
import { isHomework } from '../homework/attempts';
import { isSecret } from '../hunt';
import { idleLimitMs, idleSince } from '../idle-clock';
import { recordOf } from '../marks';
import { briefingOf, lessonOf, nextPlanAt } from '../plans';
import { studentPoll } from '../polls/views';
import type { Presence } from '../presence';
import { studentPuzzle } from '../puzzle-round';
import type { Room, Student, Table } from '../room';
import { mayRename } from '../students';
import { botReason, isTableOver, willRecover } from '../tables';
import { secretRole } from '../traitor';
import { endingOf } from './focus';
import { homeworkView } from './homework';
import { studentHunt, studentUnmasking } from './hunt';
import { discussionOf } from './lecture';

const MOST_HISTORY = 300;

function seatView(room: Room, student: Student, presence: Presence): SeatView | null {
  const { table, seat } = student;
  if (!table || !seat) return null;
  const view: SeatView = seatAt(table, seat.state.id);
  view.botMoves = seat.botMoves || undefined;
  if (isTableOver(table)) return { ...view, inputs: [], help: undefined };
  const since = idleSince(room, seat, presence);
  view.bot = botReason(table, seat);
  if (since !== undefined && !view.bot && !room.hold) {
    view.clock = { since, waitedMs: presence.now - since, limitMs: idleLimitMs(room, student) };
  }
  return view;
}

function isDebriefOpen(table: Table): boolean {
  return isTableOver(table) && !isSecret(table.stored);
}

export function mayPlayOn(student: Student, table: Table): boolean {
  return !table.closed && student.seat !== undefined && isDebriefOpen(table);
}

function studentTable(
  room: Room,
  student: Student,
  table: Table,
  presence: Presence,
  language?: Language,
): StudentTable {
  const { stored } = table;
  const nextPlan = student.seat && nextPlanAt(room, table);
  return {
    round: stored.round,
    number: table.number,
    run: stored.id,
    rules: stored.rules,
    ending: endingOf(stored),
    mainRun: stored.extra && mainRunOf(table).id,
    early: (isDebriefOpen(table) && isHallPlaying(room)) || undefined,
    again:
      student.seat && isWaitingForOthers(room, table)
        ? { reading: table.readers.has(student.id) }
        : undefined,
    secretRole: secretRole(student),
    hunt: studentHunt(room, student, presence),
    unmasking: studentUnmasking(student, stored),
    mayPlayOn: mayPlayOn(student, table),
    nextLesson: nextPlan && lessonOf(nextPlan)?.title,
    guess: student.seat?.guess,
    winner: stored.end?.winner,
    ...briefingOf(stored.plan, language),
  };
}

function sceneFor(student: Student, table: Table): Scene | null {
  const { seat } = student;
  if (seat && (seat.state.up || willRecover(table, seat.state.id))) return null;
  const reveal = seat !== undefined || isDemonstration(table);
  return sceneOf(table.run.world, table.latest, reveal);
}

function guestView(
  { code, settings, removedDevices, homework }: Room,
  tokenHash: string,
): GuestView {
  return {
    role: 'guest',
    code,
    locked: settings.locked,
    removed: removedDevices.get(tokenHash)?.byTeacher ?? false,
    askStudentNumber: settings.askStudentNumber,
    askTable: settings.seating === 'chosen',
    homework: homework && true,
  };
}

export function studentView(
  room: Room,
  tokenHash: string,
  presence: Presence,
  language?: Language,
): StudentView | GuestView | HomeworkView {
  const student = room.devices.get(tokenHash);
  if (!student) return guestView(room, tokenHash);
  if (isHomework(room)) return homeworkView(room, student);
  const { table } = student;
  const puzzle = studentPuzzle(room, student);
  const isPlaying = puzzle ? !puzzle.closed : table !== undefined && !isTableOver(table);
  const shownTable = table ? studentTable(room, student, table, presence, language) : null;
  return {
    role: 'student',
    code: room.code,
    name: student.name,
    studentNumber: room.settings.askStudentNumber ? (student.studentNumber ?? '') : undefined,
    mayRename: mayRename(room, student),
    paused: room.paused && (isPlaying || shownTable?.nextLesson !== undefined),
    hold: isPlaying ? room.hold?.reason : undefined,
    movedTo: room.movedTo,
    chosenTable: room.settings.seating === 'chosen' ? (student.chosenTable ?? null) : undefined,
    next: briefingOf(room.plan, language),
    poll: studentPoll(room, student),
    discussion: discussionOf(room, language),
    table: shownTable,
    seat: seatView(room, student, presence),
    scene: table ? sceneFor(student, table) : null,
    puzzle,
    record: isPlaying || shownTable?.hunt ? undefined : recordOf(room, student),
  };
}

export function historyOf({ table, seat }: Student): HistoryEntry[] {
  if (!table || !seat) return [];
  return historyAt(table, seat.state.id, isDebriefOpen(table)).slice(-MOST_HISTORY);
}
