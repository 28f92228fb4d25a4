import { isMove } from '../../model/run-file';
import type { GuestView, NetworkView, SeatView, StudentTable, StudentView } from '../../protocol';
import { hintFor } from '../../referee/hints';
import type { HistoryEntry } from '../../referee/knowledge';
import { historyEntry, knowledgeOf, knownInput } from '../../referee/knowledge';
import { allOffered, offeredTo } from '../../sim/inputs';
import type { Scene } from '../../sim/scene';
import { sceneOf } from '../../sim/scene';
import { idleLimitMs, waitingSince } from '../duties';
import { briefingOf, lessonOf, nextPlanAt } from '../plans';
import type { Presence } from '../presence';
import { rehearsalFor } from '../rehearsal';
import type { Room, Seat, Student, Table } from '../room';
import { botReason, isTableOver, willRecover } from '../room';
import { allowanceLeft } from '../sabotage';
import { recordOf } from '../scores';
import { seatCount } from '../seating';
import { endingOf, isDemonstration } from './table';

const MOST_HISTORY = 300;

function helpAt({ run }: Table, seat: Seat): SeatView['help'] {
  if (seat.help.size === 0) return undefined;
  return offeredTo(seat.state).flatMap((input) => {
    const help = seat.help.get(input.serial);
    if (!help) return [];
    const hint = help.hints > 0 ? hintFor(run.world, input, help.hints) : undefined;
    return { input: input.serial, hint, refusal: help.refusal };
  });
}

function seatView(room: Room, student: Student, presence: Presence): SeatView | null {
  const { table, seat } = student;
  if (!table || !seat) return null;
  const view: SeatView = knowledgeOf(table.run, seat.state.id);
  if (isTableOver(table)) return { ...view, inputs: [] };
  const since = waitingSince(room, seat, presence);
  view.bot = botReason(table, seat);
  view.help = helpAt(table, seat);
  if (since !== undefined && !view.bot) {
    view.clock = { waitedMs: presence.now - since, limitMs: idleLimitMs(room, student) };
  }
  return view;
}

function playsNetwork(student: Student, table: Table): boolean {
  return table.network?.student === student;
}

export function mayPlayOn(student: Student, table: Table): boolean {
  if (table.closed) return false;
  return playsNetwork(student, table) || (student.seat !== undefined && isTableOver(table));
}

function studentTable(room: Room, student: Student, table: Table): StudentTable {
  const { kept } = table;
  const nextPlan = student.seat && nextPlanAt(room, table);
  return {
    round: kept.round,
    number: table.number,
    run: kept.id,
    ending: endingOf(kept),
    mayPlayOn: mayPlayOn(student, table),
    nextLesson: nextPlan && lessonOf(nextPlan)?.title,
    guess: student.seat?.guess,
    winner: kept.end?.winner,
    ...briefingOf(kept.plan),
  };
}

function sceneFor(student: Student, table: Table): Scene | null {
  const { seat } = student;
  if (seat && (seat.state.up || willRecover(table, seat.state.id))) return null;
  const reveal = seat !== undefined || playsNetwork(student, table) || isDemonstration(table);
  return sceneOf(table.run.world, table.latest, reveal);
}

function networkView(student: Student, table: Table): NetworkView | null {
  if (!table.network || !playsNetwork(student, table)) return null;
  const { world } = table.run;
  const slowed = table.kept.ledger.flatMap(({ step }) =>
    !isMove(step) && 'slow' in step ? step.slow : [],
  );
  const links = [...(world.scenario.slowLinks ?? []), ...slowed];
  const offers = isTableOver(table) ? [] : allOffered(world);
  return {
    offers: offers.map((input) => ({ ...knownInput(input), process: input.process })),
    left: allowanceLeft(table.network.allowance, table.kept),
    slowLinks: [...new Map(links.map((link) => [`${link.from}>${link.to}`, link])).values()],
    tick: world.now,
  };
}

function predicting(room: Room, student: Student): StudentView['predicting'] {
  const { plan, settings, predictions } = room;
  if (!predictions) return undefined;
  const oneTable = settings.seating === 'seminar' || lessonOf(plan)?.staging === 'seminar';
  const seats = seatCount(plan, settings, oneTable ? room.students.size : 0);
  const { scenario } = rehearsalFor(plan, seats, room.round?.number ?? 0);
  return { processes: scenario.processes.length, given: predictions.get(student.id) };
}

function guestView({ code, settings, removedDevices }: Room, tokenHash: string): GuestView {
  return {
    role: 'guest',
    code,
    locked: settings.locked,
    removed: removedDevices.has(tokenHash),
    askStudentNumber: settings.askStudentNumber,
    askTable: settings.seating === 'chosen',
  };
}

export function studentView(
  room: Room,
  tokenHash: string,
  presence: Presence,
): StudentView | GuestView {
  const student = room.devices.get(tokenHash);
  if (!student) return guestView(room, tokenHash);
  const { table } = student;
  return {
    role: 'student',
    code: room.code,
    name: student.name,
    paused: room.paused,
    chosenTable: room.settings.seating === 'chosen' ? (student.chosenTable ?? null) : undefined,
    next: briefingOf(room.plan),
    predicting: predicting(room, student),
    table: table ? studentTable(room, student, table) : null,
    seat: seatView(room, student, presence),
    scene: table ? sceneFor(student, table) : null,
    network: table ? networkView(student, table) : null,
    record: !table || isTableOver(table) ? recordOf(student) : undefined,
  };
}

export function seatPatch(
  room: Room,
  tokenHash: string,
  presence: Presence,
): Pick<StudentView, 'seat'> {
  const student = room.devices.get(tokenHash);
  return { seat: student ? seatView(room, student, presence) : null };
}

export function historyOf({ table, seat }: Student): HistoryEntry[] {
  if (!table || !seat) return [];
  const withVerdict = table.run.mode === 'guided' || isTableOver(table);
  const history = table.run.records.flatMap((record, index) => {
    if (record.type !== 'move' || record.step.process !== seat.state.id) return [];
    return { ...historyEntry(record, withVerdict), byBot: table.kept.ledger[index]?.move?.bot };
  });
  return history.slice(-MOST_HISTORY);
}
