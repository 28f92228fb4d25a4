import { algorithmNamed } from '../../../../shared/algorithms';
import type { Answer, ProcessId } from '../../../../shared/model/message';
import type { Mode, RunFile } from '../../../../shared/model/run-file';
import type { Acknowledgement, SeatView } from '../../../../shared/protocol';
import { botMove, finishWithBots } from '../../../../shared/referee/bots';
import { hintFor, LAST_HINT, refusalFor } from '../../../../shared/referee/hints';
import type { HistoryEntry } from '../../../../shared/referee/knowledge';
import { historyEntry, knowledgeOf } from '../../../../shared/referee/knowledge';
import { ImpossibleStep } from '../../../../shared/referee/possible';
import type { MoveRecord, Run } from '../../../../shared/referee/run';
import { moveRecords, playMove, replayRunFile, toRunFile } from '../../../../shared/referee/run';
import { allOffered, inputName, isOver } from '../../../../shared/sim/inputs';
import type { PendingInput } from '../../../../shared/sim/state';
import type { Seats } from './random-scenario';

export interface PracticeOptions {
  algorithm: string;
  seats: Seats;
  mode: Mode;
}

/** All of a practice run, as plain data, so that it outlives a reload. */
export interface Practice {
  /** Tells this run's half-made answers from another's. */
  key: string;
  file: RunFile;
  /** Left out when the player has every seat. */
  seat?: ProcessId;
  /** The steps before this one were inherited from an earlier run. */
  from: number;
  /** The bots played every seat from this step on. */
  abandonedAt?: number;
  /** The stage of hint taken, by input. */
  hints: Record<number, number>;
}

export interface Score {
  offered: number;
  /** At the first try, and without a hint. */
  right: number;
  /** Left to the bots. */
  missed: number;
  /** The rules of the others. */
  toRevise: string[];
}

export function runOf({ file }: Practice): Run {
  return replayRunFile(algorithmNamed(file.scenario.algorithm), file);
}

function offersOf(run: Run, wanted: (id: ProcessId) => boolean): PendingInput[] {
  if (isOver(run.world)) return [];
  const offers = allOffered(run.world).filter(({ process }) => wanted(process));
  return offers.sort((a, b) => a.serial - b.serial);
}

/** Oldest first. */
export function playerOffers({ seat }: Practice, run: Run): PendingInput[] {
  return offersOf(run, (id) => seat === undefined || id === seat);
}

export function botOffers({ seat }: Practice, run: Run): PendingInput[] {
  return offersOf(run, (id) => seat !== undefined && id !== seat);
}

export function afterBotMove(practice: Practice): Practice {
  const run = runOf(practice);
  const [offer] = botOffers(practice, run);
  if (offer) playMove(run, botMove(run.world, offer));
  return { ...practice, file: toRunFile(run) };
}

export function abandoned(practice: Practice): Practice {
  const file = toRunFile(finishWithBots(runOf(practice)));
  return { ...practice, file, abandonedAt: practice.file.steps.length };
}

export function withHint(practice: Practice, input: number): Practice {
  const stage = Math.min(LAST_HINT, (practice.hints[input] ?? 0) + 1);
  return { ...practice, hints: { ...practice.hints, [input]: stage } };
}

function triesAt(run: Run, input: number): MoveRecord[] {
  return moveRecords(run).filter((record) => record.input.serial === input);
}

function refusalAt(run: Run, input: number): ReturnType<typeof refusalFor> | undefined {
  const tries = triesAt(run, input);
  const last = tries.at(-1);
  return last && !last.applied ? refusalFor(last, tries.length) : undefined;
}

/** Gives the same answer to `input` and then to each of `also`, until one is refused. */
export function afterAnswer(
  practice: Practice,
  input: number,
  answer: Answer,
  also: number[],
): { practice: Practice; reply: Acknowledgement } {
  const run = runOf(practice);
  function play(serial: number): MoveRecord | undefined {
    const offer = playerOffers(practice, run).find((waiting) => waiting.serial === serial);
    return offer && playMove(run, { process: offer.process, on: inputName(offer), ...answer });
  }

  try {
    const record = play(input);
    if (!record) return { practice, reply: { ok: false, error: 'not-offered' } };
    if (record.applied) also.every((serial) => play(serial)?.applied !== null);
    const told = { verdict: record.verdict, refusal: refusalAt(run, input) };
    return {
      practice: { ...practice, file: toRunFile(run) },
      reply: run.mode === 'guided' ? { ok: true, ...told } : { ok: true },
    };
  } catch (error) {
    if (!(error instanceof ImpossibleStep)) throw error;
    return { practice, reply: { ok: false, error: error.code } };
  }
}

export function seatView(practice: Practice, run: Run, id: ProcessId): SeatView {
  const help = playerOffers(practice, run)
    .filter(({ process }) => process === id)
    .map((offer) => {
      const stage = practice.hints[offer.serial];
      const hint = stage ? hintFor(run.world, offer, stage) : undefined;
      return { input: offer.serial, hint, refusal: refusalAt(run, offer.serial) };
    });
  return { ...knowledgeOf(run, id), help };
}

export function historyOf(run: Run, id: ProcessId): HistoryEntry[] {
  return moveRecords(run)
    .filter(({ input }) => input.process === id)
    .map((record) => historyEntry(record, run.mode === 'guided'));
}

export function scoreOf(practice: Practice, run: Run): Score {
  const { seat, from, hints, abandonedAt = Infinity } = practice;
  const seen = new Set<number>();
  const score: Score = { offered: 0, right: 0, missed: 0, toRevise: [] };
  run.records.forEach((record, index) => {
    if (index < from || record.type !== 'move' || record.verdict === 'unscored') return;
    const { serial, process } = record.input;
    if (seen.has(serial) || process !== (seat ?? process)) return;
    seen.add(serial);
    score.offered += 1;
    if (index >= abandonedAt) score.missed += 1;
    else if (record.verdict === 'right' && !hints[serial]) score.right += 1;
    else if (!score.toRevise.includes(record.rule)) score.toRevise.push(record.rule);
  });
  return score;
}
