// After a run with a secret, its table hunts the traitor, or works out what happened.
import { localize } from '../../model/language';
import type { ProcessId } from '../../model/message';
import { derivedSeed } from '../../model/random';
import type { StudentId, TablePoints, Unmasking } from '../../protocol';
import type { HistoryEntry } from '../../referee/knowledge';
import { Phrasing } from '../../referee/phrasing';
import type { Run } from '../../referee/run';
import { historyAt } from '../../referee/table-views';
import { isWrong } from '../../referee/timeline';
import type { Reply } from '../../teaching/questions';
import { askChecks, askHunt, askRecall, isRight } from '../../teaching/questions';
import { traitorResult } from '../../teaching/traitor';
import { known } from '../change';
import type { Presence } from '../context';
import { isConnected, personOf } from '../people/students';
import type { PlayTask } from '../tasks/play/play';
import { tableOf } from '../tasks/play/play';
import type { QuestionTask } from '../tasks/question';
import { idleLimitMs } from './clocks';
import type { TableEvent } from './events';
import type { Lecture, TableRun } from './lecture';

const TALK_MS = 120_000;
/** The time that a table which disagrees gets to talk it over. */
const LAST_CALL_MS = 20_000;
const MOST_SLIPS_TOLD = 3;
const MOST_MOVES_RECALLED = 30;

/** The steps that broke a rule, the traitor's first. */
function wrongSteps({ records }: Run, { traitor }: PlayTask): number[] {
  const wrong = records.flatMap((record, step) => (isWrong(record) ? { record, step } : []));
  const isHonest = ({ record }: (typeof wrong)[number]): number =>
    Number(record.input.process !== traitor?.seat);
  return wrong.sort((a, b) => isHonest(a) - isHonest(b)).map(({ step }) => step);
}

/** `isLast`: the table has no further run of this round to play. */
export function askAfter(lecture: Lecture, play: TableRun, isLast: boolean): TableEvent {
  const { run } = tableOf(play);
  const seed = derivedSeed(lecture.seed, play.round, play.tableNumber, play.steps.length);
  const hunt = play.traitor && [askHunt(run, wrongSteps(run, play), seed)];
  const talk = play.isSecret ? (hunt ?? askRecall(run, play.election.questions ?? [])) : [];
  const own = isLast && !hunt && play.origin === 'start' ? askChecks(run, seed) : [];
  return { type: 'asked', run: play.id, talk, checks: play.later ?? own };
}

/** Nobody waits for one whose seat a bot had to take, and a latecomer who never moved has no say. */
export function playersOf(
  { everyone }: Lecture,
  run: TableRun,
): { players: StudentId[]; traitor?: StudentId } {
  const movers = run.steps.flatMap(({ player, move }) =>
    player && !move?.bot ? personOf(known(everyone, player)).id : [],
  );
  const hasPlayed = (id: StudentId): boolean => run.founders.has(id) || movers.includes(id);
  const players = [...run.seats.values()].flatMap(({ student, takenOver }) =>
    student && !takenOver && hasPlayed(student) ? student : [],
  );
  return { players, traitor: run.seats.get(run.traitor?.seat ?? -1)?.student };
}

/** The players who have yet to reply to something. */
export function awaitedIn({ asked }: TableRun): StudentId[] {
  return asked?.players.filter((id) => asked.talk.some(({ replies }) => !replies.has(id))) ?? [];
}

/** What one player brings to the talk about what happened. */
export function seenAt(play: TableRun, seat: ProcessId): { moves: HistoryEntry[]; sent: number } {
  const moves = historyAt(tableOf(play), seat, false).filter(({ applied }) => applied);
  const sent = moves.reduce((sum, { answer }) => sum + answer.sends.length, 0);
  return {
    moves: moves.slice(-MOST_MOVES_RECALLED).map((move) => ({ ...move, verdict: undefined })),
    sent,
  };
}

/** When time is up. Undefined while the room stands still, or waits for someone with no clock. */
export function talkEndsAt(
  lecture: Lecture,
  run: TableRun,
  presence: Presence,
): number | undefined {
  const { asked } = run;
  if (!asked || lecture.paused || lecture.hold) return undefined;
  const restarted = Math.max(lecture.resumedAt, presence.loadedAt);
  const awaited = awaitedIn(run).flatMap((id) => lecture.students.get(id) ?? []);
  if (awaited.some((one) => idleLimitMs(lecture, one) === null && isConnected(one, presence))) {
    return undefined;
  }
  if (awaited.length > 0) return Math.max(asked.at, restarted) + TALK_MS;
  const isAgreed = asked.talk.every(
    ({ replies }) => new Set(asked.players.map((id) => replies.get(id))).size <= 1,
  );
  return isAgreed ? asked.at : Math.max(asked.completedAt ?? 0, restarted) + LAST_CALL_MS;
}

/** A run that was stopped halfway had no hunt, and has no winner. */
export function unmaskingOf(lecture: Lecture, play: TableRun): Unmasking | undefined {
  if (!play.traitor) return undefined;
  const { run } = tableOf(play);
  const { seat } = play.traitor;
  const { players, traitor } = play.asked ?? { ...playersOf(lecture, play), players: [] };
  const hunters = players.filter((id) => id !== traitor);
  const picks = hunters.map((id) => play.asked?.talk[0]?.replies.get(id) as Reply<'mistake'>);
  const { winner, spoiled, found } = traitorResult(run, seat, picks);
  const slips = wrongSteps(run, play).flatMap((step) => {
    const record = run.records[step];
    if (!isWrong(record)) return [];
    const text = localize((language) => {
      const phrasing = new Phrasing(run.world.algorithm, language);
      return `${phrasing.input(record.input)} ${phrasing.words.it(phrasing.slips(record))}`;
    });
    const byBot = play.steps[step]?.move?.bot ?? false;
    return { step, process: record.input.process, byBot, text };
  });
  return {
    winner: play.ending?.outcome === 'unfinished' || seat === null ? null : winner,
    seat,
    isBot: traitor === undefined,
    name: lecture.everyone.get(traitor ?? 0)?.name,
    spoiled,
    found,
    hunters: hunters.length,
    slips: slips.slice(0, MOST_SLIPS_TOLD),
  };
}

/** The questions on which the table as a whole is judged, once their keys are out. */
export function callsOf(run: TableRun): QuestionTask[] {
  if (!run.ending || run.isSecret) return [];
  return [...run.predictions, ...(run.traitor ? [] : (run.asked?.talk ?? []))];
}

/** A table has called it if more than half of those of its players who replied were right. */
export function isCalled(run: TableRun, { keyed, replies }: QuestionTask): boolean {
  const players = new Set([...run.founders, ...(run.asked?.players ?? [])]);
  const given = [...replies].filter(([id]) => players.has(id));
  return 2 * given.filter(([, reply]) => isRight(keyed, reply)).length > given.length;
}

/** Whether at least half of the hunters were right. Undefined if the run had no hunt. */
export function isCaught({ unmasking }: TableRun): boolean | undefined {
  if (!unmasking?.winner) return undefined;
  return unmasking.found > 0 && 2 * unmasking.found >= unmasking.hunters;
}

/** One point for each right call, and one for each traitor who was caught. */
export function pointsOf({ rounds }: Lecture, table: number): TablePoints {
  const runs = rounds.flatMap(({ tables }) => tables.get(table)?.runs ?? []);
  const won = runs.flatMap((run) => {
    const calls = callsOf(run).map((task) => isCalled(run, task));
    return calls.concat(isCaught(run) ?? []);
  });
  return { table, points: won.filter(Boolean).length, outOf: won.length };
}
