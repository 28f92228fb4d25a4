import { algorithmNamed } from '../../../algorithms';
import type { ProcessId } from '../../../model/message';
import type { Mode, RunFile } from '../../../model/run-file';
import { rulesField, RUN_FORMAT } from '../../../model/run-file';
import type { Scenario } from '../../../model/scenario';
import type { StudentId } from '../../../protocol';
import type { PlayedStep, Table } from '../../../referee/table';
import { openTable } from '../../../referee/table';
import type { Ending } from '../../../referee/table-views';
import { endingAt } from '../../../referee/table-views';
import { isOver } from '../../../sim/inputs';
import type { Envelope } from '../../../sim/state';
import type { Slip } from '../../marks/findings';
import type { TaskPlace } from '../task';

/** The traitor is a seat: whoever sits there has the role, and a bot that stands in plays it too. */
export interface Traitor {
  /** Null if no seat can spoil the election. */
  seat: ProcessId | null;
  /** Decides when a bot in that seat strikes. */
  seed: number;
  /** The rules that are worth breaking there. */
  chances: string[];
}

/** It is stored in full, so that a later change to a lesson or to seating alters no past run. */
export interface PlaySetUp {
  kind: 'play';
  scenario: Scenario;
  /** The version of the algorithm's rules. */
  rules: number;
  mode: Mode;
  lesson?: string;
  closedBook?: boolean;
  seats: [StudentId, ProcessId][];
  traitor?: Traitor;
  /** No more inputs than these are marked. By default all are. */
  markedInputs?: number;
  /** After this many moves with no fault, the run is taken to be going in circles. */
  circlingAfter?: number;
}

/** Every process has one. Without a student, a bot plays it. */
export interface Seat {
  readonly id: ProcessId;
  student?: StudentId;
  takenOver?: 'idle' | 'disconnected';
  /** The serial of the input that the student left to the bot that took over. */
  ignored?: number;
  /** Since when an input has waited with no accepted move. */
  waitingSince?: number;
  /** When the student last showed that they are there: by a try, a hint or composing. */
  activeAt: number;
  /** The phone's latest word that it shows an input whose time is nearly up. */
  shown?: { input: number; at: number };
  /** How many moves a bot has made for the student since their own last one. */
  botMoves: number;
  /** How many inputs waited when the student was last told. */
  inputs: number;
}

/** One run, with people at it. */
export interface PlayTask extends TaskPlace, Omit<PlaySetUp, 'seats'>, Omit<Table, 'run'> {
  readonly seats: Map<ProcessId, Seat>;
  /** How many of its steps it took over from an earlier run. */
  readonly inherited: number;
  /** A run with its world is large, so it lasts only while it is in use. Read it through `tableOf`. */
  table?: WeakRef<Table>;
  /** Present once the run is over or was stopped. */
  ending?: Ending;
  readonly slips: Slip[];
  marksGiven: number;
  movesSinceFault: number;
  /** What the last move sent. */
  latest: Envelope[];
  lastBotAt: number;
  /** Bots have every seat, and play fast. */
  hurried: boolean;
}

export function tableOf(play: PlayTask): Table {
  const inUse = play.table?.deref();
  if (inUse) return inUse;
  const { scenario, rules, mode, steps, help } = play;
  const { run } = openTable(algorithmNamed(scenario.algorithm, rules), scenario, mode, steps);
  const table = { run, steps, help };
  play.table = new WeakRef(table);
  return table;
}

export function openPlay(
  setUp: PlaySetUp & TaskPlace,
  at: number,
  inherited: PlayedStep[] = [],
): PlayTask {
  const students = new Map(setUp.seats.map(([student, id]) => [id, student]));
  const seats = setUp.scenario.processes.map((id): [ProcessId, Seat] => [
    id,
    { id, student: students.get(id), activeAt: at, botMoves: 0, inputs: 0 },
  ]);
  // Field by field: Node 20 makes a hash table of an object that has this many spread into it.
  return {
    kind: 'play',
    id: setUp.id,
    round: setUp.round,
    parent: setUp.parent,
    scenario: setUp.scenario,
    rules: setUp.rules,
    mode: setUp.mode,
    lesson: setUp.lesson,
    closedBook: setUp.closedBook,
    traitor: setUp.traitor,
    markedInputs: setUp.markedInputs,
    circlingAfter: setUp.circlingAfter,
    steps: inherited,
    seats: new Map(seats),
    inherited: inherited.length,
    help: new Map(),
    slips: [],
    marksGiven: 0,
    movesSinceFault: 0,
    latest: [],
    lastBotAt: at,
    hurried: false,
  };
}

/** A run can lose its ending again, between a crash and the start that goes with it. */
export function noteEnding(play: PlayTask): void {
  const table = tableOf(play);
  play.ending = isOver(table.run.world) ? endingAt(table) : undefined;
  if (play.ending) play.hurried = false;
}

export function seatOf(play: PlayTask, student: StudentId): Seat | undefined {
  for (const seat of play.seats.values()) if (seat.student === student) return seat;
  return undefined;
}

/** A token that circles for ever would take people an hour to spend the budget on. */
export function isCircling({ movesSinceFault, circlingAfter = Infinity }: PlayTask): boolean {
  return movesSinceFault > circlingAfter;
}

export function willRecover(play: PlayTask, id: ProcessId): boolean {
  const { events, nextEvent } = tableOf(play).run.world;
  return events.slice(nextEvent).some((event) => 'recover' in event && event.recover === id);
}

export function fileOf({ rules, scenario, mode, steps }: PlayTask): RunFile {
  const played = steps.map(({ step }) => step);
  return { format: RUN_FORMAT, ...rulesField(rules), scenario, mode, steps: played };
}
