// One run with its hints, tries and marks. It knows no room, clock or connection.
import type { Algorithm } from '../model/algorithm';
import type { Answer, ProcessId } from '../model/message';
import type { Mode, Move, Step } from '../model/run-file';
import type { Fault } from '../model/fault';
import { isMove } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { allOffered, inputName, isOver, offeredTo } from '../sim/inputs';
import { nextInput } from '../sim/simulate';
import type { PendingInput } from '../sim/state';
import { processOf } from '../sim/state';
import { botMove } from './bots';
import type { Refusal } from './hints';
import { LAST_HINT, refusalFor } from './hints';
import type { Judgement, Verdict } from './judge';
import { answerOf } from './judge';
import type { Mark, MoveFacts } from './marks';
import { markFor } from './marks';
import { ImpossibleStep } from './possible';
import type { FaultRecord, JudgedMove, MoveRecord, Run } from './run';
import { judgeMove, playFault, playMove, startRun } from './run';

/** Plain data, never changed once it is played. */
export interface PlayedStep {
  step: Step;
  /** Whose seat it was, even if a bot moved, in the caller's own numbering. */
  player?: number;
  /** Absent for a fault. */
  move?: MoveFacts;
  mark?: Mark;
}

export interface Table {
  readonly run: Run;
  /** One for each of the run's records. */
  readonly steps: PlayedStep[];
  /** The hints taken and the last refusal, by the serial of an input that is not yet answered. */
  readonly help: Map<number, { hints: number; refusal?: Refusal }>;
}

export interface Mover {
  player?: number;
  bot?: boolean;
  /** A bot moves for a player who was shown this input, and left it. */
  ignored?: boolean;
  unmarked?: boolean;
  /** Stands in for the referee's, so that reading a stored run regrades nobody. */
  verdict?: Verdict;
}

/** `input` is a serial. */
export interface Submission {
  input: number;
  answer: Answer;
}

/** What a player is told of an answer: nothing, in consequences mode. */
export interface Feedback {
  verdict?: Verdict;
  refusal?: Refusal;
}

/** `earlier` steps are played again as they were, with the marks that they carry. */
export function openTable(
  algorithm: Algorithm,
  scenario: Scenario,
  mode: Mode,
  earlier: readonly PlayedStep[] = [],
): Table {
  const run = startRun(algorithm, scenario, mode);
  for (const { step, move } of earlier) {
    if (isMove(step)) playMove(run, step, move?.verdict);
    else playFault(run, step);
  }
  return { run, steps: [...earlier], help: new Map() };
}

/** The inputs that may be answered now, oldest first. */
export function offersAt({ run: { world } }: Table): PendingInput[] {
  return isOver(world) ? [] : allOffered(world).sort((a, b) => a.serial - b.serial);
}

/** With `seat`, another process's input counts as not offered. Throws `ImpossibleStep`. */
export function requireOffered({ run }: Table, serial: number, seat?: ProcessId): PendingInput {
  const offered =
    seat === undefined ? allOffered(run.world) : offeredTo(processOf(run.world, seat));
  const input = offered.find((candidate) => candidate.serial === serial);
  if (input) return input;
  throw new ImpossibleStep('not-offered', `input ${serial} is not offered`);
}

/** A server judges a move, stores it and then plays it. This spares judging it a second time. */
const judgedAhead = new WeakMap<Move, { run: Run; steps: number; judgement: JudgedMove }>();

/** Changes nothing. Throws `ImpossibleStep`. */
export function judgeAhead({ run }: Table, move: Move): Judgement {
  const judgement = judgeMove(run, move);
  judgedAhead.set(move, { run, steps: run.records.length, judgement });
  return judgement;
}

function takeJudgement(run: Run, move: Move): JudgedMove | undefined {
  const known = judgedAhead.get(move);
  judgedAhead.delete(move);
  return known?.run === run && known.steps === run.records.length ? known.judgement : undefined;
}

/** The move that a submission comes to, and its feedback. Changes nothing; throws `ImpossibleStep`. */
export function judgeSubmission(
  table: Table,
  { input, answer }: Submission,
  seat?: ProcessId,
): { move: Move; judgement: Judgement; feedback: Feedback } {
  const offered = requireOffered(table, input, seat);
  const move = { process: offered.process, on: inputName(offered), ...answerOf(answer) };
  const judgement = judgeAhead(table, move);
  if (table.run.mode !== 'guided') return { move, judgement, feedback: {} };
  const { verdict } = judgement;
  if (verdict !== 'wrong') return { move, judgement, feedback: { verdict } };
  const refusal = refusalFor(judgement, refusedTries(table, input) + 1);
  return { move, judgement, feedback: { verdict, refusal } };
}

export function refusedTries({ help }: Table, serial: number): number {
  return help.get(serial)?.refusal?.tries ?? 0;
}

export function hintsTaken({ help }: Table, serial: number): number {
  return help.get(serial)?.hints ?? 0;
}

/** Plays one move, and marks it. Throws `ImpossibleStep`, having changed nothing. */
export function makeMove(table: Table, move: Move, mover: Mover = {}): MoveRecord {
  const { player, bot = false, ignored = false, unmarked } = mover;
  const record = playMove(table.run, move, mover.verdict, takeJudgement(table.run, move));
  const { verdict, rule, input } = record;
  const hints = hintsTaken(table, input.serial);
  const facts = { verdict, rule, bot, attempt: refusedTries(table, input.serial) + 1, hints };
  const mark = unmarked ? undefined : markFor(facts, ignored);
  table.steps.push({ step: move, player, move: facts, mark });
  if (record.applied) table.help.delete(input.serial);
  else table.help.set(input.serial, { hints, refusal: refusalFor(record, facts.attempt) });
  return record;
}

/** Judges a player's submission and plays it. Throws `ImpossibleStep`, having changed nothing. */
export function submit(table: Table, submission: Submission, seat?: ProcessId): Feedback {
  const { move, feedback } = judgeSubmission(table, submission, seat);
  makeMove(table, move);
  return feedback;
}

/** Raises an input's hint to `stage`, by default the next. Asking for a stage twice gives no more. */
export function takeHint(table: Table, serial: number, stage?: number): void {
  const taken = hintsTaken(table, serial);
  const hints = Math.min(LAST_HINT, Math.max(taken, stage ?? taken + 1));
  table.help.set(serial, { ...table.help.get(serial), hints });
}

export function letBotMove(table: Table, input: PendingInput): MoveRecord {
  return makeMove(table, botMove(table.run.world, input), { bot: true });
}

export function letBotsFinish(table: Table): void {
  const { world } = table.run;
  for (let input = nextInput(world); input; input = nextInput(world)) letBotMove(table, input);
}

export function causeFault(table: Table, fault: Fault, player?: number): FaultRecord {
  const record = playFault(table.run, fault);
  table.steps.push({ step: fault, player });
  return record;
}
