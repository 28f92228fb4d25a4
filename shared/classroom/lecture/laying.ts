// Laying a run at a table: a set-up from the round's pool, with students in its seats.
import type { ProcessId } from '../../model/message';
import { derivedSeed, seededRandom, shuffled } from '../../model/random';
import { isMove } from '../../model/run-file';
import { playableProcesses } from '../../model/scenario';
import type { StudentId } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { Order, Prepared } from '../../teaching/prepare';
import { POOL_SIZE, prepare } from '../../teaching/prepare';
import { keepsSecret } from '../../teaching/questions';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import { takeSeats } from '../../teaching/seats';
import type { TextbookCurve } from '../../teaching/variation';
import { textbookCurveOf } from '../../teaching/variation';
import type { Context, Job } from '../context';
import { isConnected, studentsOf } from '../people/students';
import type { Traitor } from '../tasks/play/play';
import { dealTables, fitTables, isSeminar, seatCount } from './dealing';
import type { LectureEvent, RunLaid } from './events';
import type { Lecture, Table, TableRun } from './lecture';
import { currentRound, mainPhase } from './lecture';

export const TABLE_SET_UP: Job<Order, Prepared> = { name: 'table-set-up', work: prepare };

export const CURVE: Job<[ElectionRound, seats: number], TextbookCurve | undefined> = {
  name: 'curve',
  work: (input) => textbookCurveOf(...input),
};

/** People's slips, refused tries and faults make a round longer than its rehearsal. */
const TRAFFIC_MARGIN = 2;

export interface Laying {
  round: number;
  table: number;
  students: readonly StudentId[];
  election: ElectionRound;
  courseIndex: number;
  /** Which of the election's runs it is, from 1. */
  turn: number;
  /** Which of the pool's set-ups it gets. */
  index: number;
  predicts?: boolean;
  afterSilence?: boolean;
}

/** `traffic` is the steps and messages that the runs are expected to take. */
export function hasRoomForRuns(lecture: Lecture, runs: number, traffic = 0): boolean {
  const needed = lecture.traffic + TRAFFIC_MARGIN * traffic;
  return lecture.runs.size + runs <= ROOM_LIMITS.runs && needed < ROOM_LIMITS.traffic;
}

/** Equal orders are worked out once, so an order holds nothing that makes no difference. */
export function orderFor(lecture: Lecture, laying: Omit<Laying, 'table' | 'courseIndex'>): Order {
  const { election, turn, index, students } = laying;
  return {
    round: turn > 1 ? { ...election, questions: [] } : election,
    seed: derivedSeed(lecture.seed, laying.round),
    index: detailsOf(election).vary ? index % POOL_SIZE : 0,
    again: turn - 1,
    seats: seatCount(lecture, election, students.length),
    keepsSecrets: true,
    afterSilence: laying.afterSilence,
  };
}

/** A student if there are three or more. With fewer, one who is loyal would know whom to watch. */
function drawTraitor({ spoilers }: Prepared, taken: ProcessId[], seed: number): Traitor {
  const fits = ({ seat }: { seat: ProcessId }): boolean =>
    taken.length === 2 || taken.includes(seat) === taken.length > 1;
  const drawn = shuffled(seededRandom(seed), spoilers);
  return { seed, ...(drawn.find(fits) ?? drawn[0] ?? { seat: null, chances: [] }) };
}

export function layRun(lecture: Lecture, laying: Laying, context: Context): RunLaid {
  const { round, table, students, election, courseIndex, turn } = laying;
  const prepared = context.worked(TABLE_SET_UP, orderFor(lecture, laying));
  const { scenario, rules, x, circlingAfter } = prepared;
  const { mode, closedBook, questions, traitor: hasTraitor } = detailsOf(election);
  const runsBefore = lecture.rounds.flatMap(({ tables }) => tables.get(table)?.runs ?? []);
  const rotation = runsBefore.filter(({ origin }) => origin === 'start').length;
  const { seats, watchers } = takeSeats(students, playableProcesses(scenario), rotation);
  const taken = seats.map(([, id]) => id);
  const seed = derivedSeed(lecture.seed, round, table, rotation);
  const traitor = hasTraitor ? drawTraitor(prepared, taken, seed) : undefined;
  const { lesson } = election;
  const isOwn = courseIndex !== (lecture.rounds[round - 1]?.courseIndex ?? courseIndex);
  return {
    type: 'run-laid',
    run: context.newId(),
    round,
    table,
    setUp: {
      kind: 'play',
      scenario,
      rules,
      mode,
      lesson,
      closedBook,
      seats,
      traitor,
      circlingAfter,
    },
    watchers,
    own: isOwn ? { election, courseIndex } : undefined,
    x,
    usualMoves: prepared.moves,
    predictions: laying.predicts ? prepared.before : undefined,
    later: prepared.after.length > 0 ? prepared.after : undefined,
    isSecret: hasTraitor || (turn === 1 && questions.length > 0 && keepsSecret(scenario)),
  };
}

/** Seats those who are connected. The others get a place when they return. */
export function layRound(
  lecture: Lecture,
  given: ElectionRound,
  courseIndex: number,
  context: Context,
): LectureEvent[] {
  const present = studentsOf(lecture).filter((student) => isConnected(student, context));
  const kept = isSeminar(lecture, given) ? undefined : dealTables(lecture, present);
  const groups = kept ? fitTables(lecture, given, kept) : new Map([[1, present]]);
  const bytes = groups.size * JSON.stringify(given.scenario ?? null).length;
  if (bytes > ROOM_LIMITS.scenarioBytesInRound) {
    throw new RequestError('limit-reached', `the scenario is too large for ${groups.size} tables`);
  }
  // With no other table to differ from, a lesson's usual set-up is its best.
  const election = groups.size === 1 && given.lesson ? { ...given, vary: false } : given;
  const round = lecture.rounds.length + 1;
  const layings = [...groups].map(([table, members], index): Laying => {
    const students = members.map(({ id }) => id);
    return { round, table, students, election, courseIndex, turn: 1, index, predicts: true };
  });
  const runs = layings.map((laying) => layRun(lecture, laying, context));
  const { traffic } = context.worked(TABLE_SET_UP, orderFor(lecture, layings[0] as Laying));
  // A fresh room would be no help to a first round.
  if (!hasRoomForRuns(lecture, runs.length, lecture.runs.size > 0 ? runs.length * traffic : 0)) {
    throw new RequestError('room-used-up');
  }
  const dealt = [...(kept ?? [])].flatMap(([table, students]) =>
    students
      .filter((student) => student.table !== table)
      .map(({ id }) => ({ type: 'table-chosen', student: id, table, isDealt: true }) as const),
  );
  const curve = context.worked(CURVE, [election, seatCount(lecture, election)]);
  return [{ type: 'round-begun', round: given, courseIndex, curve }, ...dealt, ...runs];
}

function hasSilentSeat({ scenario, steps }: TableRun): boolean {
  const senders = steps.map(({ step }) => isMove(step) && step.sends.length > 0 && step.process);
  return playableProcesses(scenario).some((id) => !senders.includes(id));
}

/** The run that a table plays after its present one: the round's next, or the course's next round. */
export function followingRun(lecture: Lecture, table: Table): Laying | undefined {
  const { election, courseIndex, round } = table.run;
  const laying = (
    run: Pick<Laying, 'election' | 'courseIndex' | 'turn' | 'afterSilence'>,
  ): Laying => {
    const index = [...(currentRound(lecture)?.tables.keys() ?? [])].indexOf(table.number);
    return { round, table: table.number, students: [...table.members], index, ...run };
  };
  const { at } = mainPhase(lecture);
  const { selfPaced } = lecture.settings;
  const turn = table.turn + 1;
  if (!hasRoomForRuns(lecture, 1)) return undefined;
  if (turn <= detailsOf(election).runs) {
    if (!selfPaced && at !== 'play' && at !== 'talk') return undefined;
    return laying({ election, courseIndex, turn, afterSilence: hasSilentSeat(table.run) });
  }
  const next = selfPaced ? lecture.course.rounds[courseIndex + 1] : undefined;
  if (next?.kind !== 'election' || detailsOf(next).lesson?.seminar) return undefined;
  return laying({ election: next, courseIndex: courseIndex + 1, turn: 1 });
}

/** Ends a run where it is, and lets out whatever it has kept secret. */
export function closeRun(run: TableRun): LectureEvent[] {
  return [
    ...(run.ending ? [] : [{ type: 'stopped', task: run.id } as const]),
    ...(run.isSecret ? [{ type: 'disclosed', run: run.id } as const] : []),
  ];
}
