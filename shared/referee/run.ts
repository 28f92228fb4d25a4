import type { Algorithm, Reaction } from '../model/algorithm';
import type { Fault } from '../model/fault';
import { LIMITS } from '../model/limits';
import type { Answer, ProcessId } from '../model/message';
import { leaderAfter } from '../model/message';
import type { Mode, Move, RunFile, Step } from '../model/run-file';
import { isMove, rulesField, RUN_FORMAT } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { RunTooLarge } from '../sim/network';
import type { Envelope, Happening, PendingInput, StartInput, Timer, World } from '../sim/state';
import { processOf } from '../sim/state';
import { applyFault, applyMove, createWorld, reactionTo } from '../sim/world';
import type { Judgement, Verdict } from './judge';
import { answerOf, judge, withoutToleratedNaming } from './judge';
import { ImpossibleStep, requirePossibleFault, requirePossibleMove } from './possible';

export interface MoveRecord extends Judgement {
  type: 'move';
  /** The move as the player gave it. */
  step: Move;
  tick: number;
  input: PendingInput;
  /** What took effect; null for a try that guided mode refused. */
  applied: Answer | null;
  envelopes: Envelope[];
  timers: Timer[];
  /** Whom the process names after the move. */
  leader: ProcessId | null;
  /** The process's, after the move, where leaders have terms. */
  term?: number;
  /** What the clock did between this step and the next. */
  happenings: Happening[];
}

export interface FaultRecord {
  type: 'fault';
  step: Fault;
  tick: number;
  /** The input that it gave a process. */
  input?: StartInput;
  /** The fault's own effect, and what the clock did next. */
  happenings: Happening[];
}

export type StepRecord = MoveRecord | FaultRecord;

/** A refereed world, and everything that was done to it. */
export interface Run {
  readonly mode: Mode;
  readonly world: World;
  /** What the clock did before the first step. */
  readonly prelude: Happening[];
  readonly records: StepRecord[];
}

function takeHappenings(world: World): Happening[] {
  return world.happenings?.splice(0) ?? [];
}

export function startRun(algorithm: Algorithm, scenario: Scenario, mode: Mode): Run {
  const world = createWorld(algorithm, scenario, []);
  return { mode, world, prelude: takeHappenings(world), records: [] };
}

function effectOf(mode: Mode, verdict: Verdict, reaction: Reaction, move: Move): Answer | null {
  if (verdict === 'right') return answerOf(reaction);
  if (mode === 'consequences') return answerOf(withoutToleratedNaming(move, reaction));
  return verdict === 'unscored' ? answerOf(reaction) : null;
}

/** A move that has been judged and not yet played. It holds until the run changes. */
export interface JudgedMove extends Judgement {
  input: PendingInput;
  reaction: Reaction;
}

/** Judges a move without playing it. Throws `ImpossibleStep`. */
export function judgeMove({ world }: Run, move: Move): JudgedMove {
  const input = requirePossibleMove(world, move);
  const reaction = reactionTo(world, input);
  const { verdict, rule, expected, differences } = judge(world, input, reaction, move);
  return { verdict, rule, expected, differences, input, reaction };
}

/**
 * Referees a move and lets it take effect. Throws `ImpossibleStep`, having changed nothing.
 * A `stored` verdict stands in for the referee's, so that reading a log regrades nobody.
 */
export function playMove(
  run: Run,
  move: Move,
  stored?: Verdict,
  judgement = judgeMove(run, move),
): MoveRecord {
  const { world } = run;
  const { input, reaction } = judgement;
  const verdict = stored ?? judgement.verdict;
  const applied = effectOf(run.mode, verdict, reaction, move);
  const tick = world.now;
  const { self, leader: before } = processOf(world, move.process);
  const leader = applied ? leaderAfter(applied, before) : before;
  const produced = applied && applyMove(world, input, reaction, applied);
  const record: MoveRecord = {
    type: 'move',
    step: move,
    tick,
    input,
    verdict,
    rule: judgement.rule,
    expected: judgement.expected,
    differences: judgement.differences,
    applied,
    envelopes: produced?.envelopes ?? [],
    timers: produced?.timers ?? [],
    leader,
    term: applied ? world.algorithm.summarize(self, reaction.memory, leader).term : undefined,
    happenings: takeHappenings(world),
  };
  run.records.push(record);
  return record;
}

export function playFault(run: Run, fault: Fault): FaultRecord {
  const { world } = run;
  requirePossibleFault(world, fault);
  const tick = world.now;
  const input = applyFault(world, fault);
  const happenings = takeHappenings(world);
  const record: FaultRecord = { type: 'fault', step: fault, tick, input, happenings };
  run.records.push(record);
  return record;
}

export function playStep(run: Run, step: Step): StepRecord {
  return isMove(step) ? playMove(run, step) : playFault(run, step);
}

/**
 * Plays a file's steps in turn. A refused try changes nothing, so a repeat of it is not judged
 * again; the messages that the others were held against count towards the run's limit.
 */
export function stepPlayer(run: Run): (step: Step) => void {
  const refused = new Map<string, JudgedMove>();
  let compared = 0;
  return (step) => {
    if (!isMove(step)) {
      refused.clear();
      return void playFault(run, step);
    }
    const repeat = refused.size > 0 ? refused.get(JSON.stringify(step)) : undefined;
    const judgement = repeat ?? judgeMove(run, step);
    if (playMove(run, step, undefined, judgement).applied) return refused.clear();
    if (repeat) return;
    refused.set(JSON.stringify(step), judgement);
    compared += judgement.expected.sends.length;
    if (compared > LIMITS.messagesInRun) {
      throw new RunTooLarge('the refused tries call for');
    }
  };
}

/** Referees a whole file. An `ImpossibleStep` names the step, counted from 1. */
export function replayRunFile(
  algorithm: Algorithm,
  file: RunFile,
  onProgress?: (steps: number) => void,
): Run {
  const run = startRun(algorithm, file.scenario, file.mode);
  const play = stepPlayer(run);
  file.steps.forEach((step, index) => {
    onProgress?.(index);
    try {
      play(step);
    } catch (error) {
      if (!(error instanceof ImpossibleStep)) throw error;
      throw new ImpossibleStep(error.code, `step ${index + 1}: ${error.message}`);
    }
  });
  return run;
}

export function toRunFile({ world, mode, records }: Run): RunFile {
  const steps = records.map(({ step }) => step);
  return {
    format: RUN_FORMAT,
    ...rulesField(world.algorithm.version),
    scenario: world.scenario,
    mode,
    steps,
  };
}

export function moveRecords({ records }: Run): MoveRecord[] {
  return records.filter((record) => record.type === 'move');
}

/** Everything but the tries that guided mode refused. */
export function appliedRecords({ records }: Run): StepRecord[] {
  return records.filter((record) => record.type === 'fault' || record.applied !== null);
}
