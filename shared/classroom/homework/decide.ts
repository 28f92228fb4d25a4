import { derivedSeed } from '../../model/random';
import type { AttemptId, CommandIn } from '../../protocol';
import { RequestError } from '../../protocol';
import { POOL_SIZE } from '../../teaching/prepare';
import type { KeyedQuestion } from '../../teaching/questions';
import { taskOf } from '../../teaching/rounds';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import type { Ruling } from '../change';
import type { Context } from '../context';
import type { Student } from '../people/students';
import { entriesOf, entryInUse, requireStudent } from '../people/students';
import type { ReplySetUp, Task } from '../tasks';
import type { PlaySetUp } from '../tasks/play/play';
import type { Access } from '../tasks/task';
import type { HomeworkEvent } from './evolve';
import type { Attempt, Homework, WholeAttempt } from './homework';
import { attemptsOf, keyOf, roundNumbered } from './homework';
import { VARIATION } from './play';
import { homeworkResult } from './results';
import { attemptsAllowed } from './rounds';
import { requireNear } from './terms';
import { accessTo, reviewOf } from './views';

/** Gives an attempt with its work, from the disk if it has ended. */
export type Reopen = (id: AttemptId) => WholeAttempt;

type Order = Parameters<typeof VARIATION.work>[0];

export function orderOf(homework: Homework, number: number, index: number): Order {
  const round = roundNumbered(homework, number) as ElectionRound;
  const seed = derivedSeed(homework.seed, number);
  const oneSeat = homework.terms.seats === 'one';
  return {
    round,
    seed,
    index: detailsOf(round).vary ? index % POOL_SIZE : 0,
    ownIds: true,
    oneSeat,
  };
}

/**
 * A further attempt gets the pool's next set-up. The first is drawn, or whoever joined twice in a
 * row would meet under the second number what they had seen under the first.
 */
function electionTasks(
  homework: Homework,
  student: Student,
  number: number,
  earlier: number,
  context: Context,
): (ReplySetUp | PlaySetUp)[] {
  const first = Math.floor(derivedSeed(homework.seed, number, student.id));
  const order = orderOf(homework, number, first + earlier);
  const { scenario, rules, traitor, markedInputs, own, before, after } = context.worked(
    VARIATION,
    order,
  );
  const { mode, closedBook } = detailsOf(order.round);
  const { lesson } = order.round;
  const seats = own.map((id): [number, number] => [entryInUse(student).id, id]);
  const asked = (keyed: KeyedQuestion): ReplySetUp => ({ kind: 'question', keyed, rules });
  return [
    ...before.map(asked),
    { kind: 'play', scenario, rules, mode, lesson, closedBook, seats, traitor, markedInputs },
    ...after.map(asked),
  ];
}

/** An open attempt must be finished or given up first, and either way it is used. */
function begin(
  homework: Homework,
  student: Student,
  command: CommandIn<'doHomework', 'begin'>,
  context: Context,
): HomeworkEvent[] {
  const { round } = command;
  const earlier = attemptsOf(homework, student)[round - 1];
  if (!earlier) throw new RequestError('no-round');
  if (command.attempt <= earlier.length || earlier.some(({ isOver }) => !isOver)) return [];
  const given = roundNumbered(homework, round);
  if (earlier.length >= attemptsAllowed(homework.terms, given)) throw new RequestError('not-now');
  const common = taskOf(given);
  const tasks = common
    ? [common]
    : electionTasks(homework, student, round, earlier.length, context);
  return [
    {
      type: 'attempt-begun',
      attempt: context.newId(),
      student: entryInUse(student).id,
      round,
      tasks,
    },
  ];
}

/** The task of this id, if it is the one that the student has now. */
export function tasksInHomework(
  homework: Homework,
  student: Student,
  id: string,
  date: number,
): Access<Task>[] {
  const attempt = homework.attempts.get(homework.tasks.get(id)?.parent ?? '');
  const isOwn = attempt && attemptsOf(homework, student)[attempt.round - 1]?.includes(attempt);
  const access = isOwn && accessTo(homework, attempt, date);
  return access ? [access] : [];
}

/** Its run and its answers would help with whatever is open or held. */
export function isDisclosed(homework: Homework, attempt: Attempt, date: number): boolean {
  return attempt.isOver && keyOf(homework, attempt.round, date) !== 'held';
}

export function decideForWorker(
  homework: Homework,
  student: Student,
  command: CommandIn<'doHomework'>,
  context: Context,
  reopen: Reopen,
): Ruling<HomeworkEvent> {
  if (command.type === 'begin') return begin(homework, student, command, context);
  const attempt = homework.attempts.get(command.attempt);
  const own = attempt && attemptsOf(homework, student)[attempt.round - 1];
  if (!attempt || !own?.includes(attempt)) throw new RequestError('unknown-run');
  if (command.type === 'give-up') {
    if (attempt.isOver) return [];
    if (!attempt.work?.play) throw new RequestError('not-now');
    return [{ type: 'given-up', attempt: attempt.id }];
  }
  if (!isDisclosed(homework, attempt, context.date)) throw new RequestError('not-now');
  const allowed = attemptsAllowed(homework.terms, roundNumbered(homework, attempt.round));
  const further = own.filter(({ isOver }) => isOver).length < allowed;
  return { receipt: { review: reviewOf(homework, reopen(attempt.id), further) } };
}

function setDeadline(
  homework: Homework,
  command: CommandIn<'setHomework', 'deadline'>,
  now: number,
): HomeworkEvent[] {
  const { due } = command;
  requireNear(due, now);
  if (command.student === undefined) {
    if (due === null) throw new RequestError('invalid-command', 'homework needs a deadline');
    if (due === homework.terms.due) throw new RequestError('no-change');
    return [{ type: 'deadline-set', due }];
  }
  if (due !== null && due <= (homework.terms.due ?? Infinity))
    throw new RequestError('extension-too-early');
  // A merged entry may have brought an extension of its own, which this one replaces.
  const events = entriesOf(requireStudent(homework, command.student)).flatMap(({ id }) => {
    const wanted = id === command.student ? due : null;
    const isSo = wanted === (homework.extensions.get(id) ?? null);
    return isSo ? [] : ({ type: 'deadline-set', student: id, due: wanted } as const);
  });
  if (events.length === 0) throw new RequestError('no-change');
  return events;
}

export function decideForSetter(
  homework: Homework,
  command: CommandIn<'setHomework'>,
  context: Context,
  reopen: Reopen,
): Ruling<HomeworkEvent> {
  switch (command.type) {
    case 'deadline':
      return setDeadline(homework, command, context.date);
    case 'review':
      if (!homework.attempts.has(command.attempt)) throw new RequestError('unknown-run');
      return { receipt: { review: reviewOf(homework, reopen(command.attempt), false) } };
    case 'try-merge': {
      const student = requireStudent(homework, command.student);
      const merged = [...student.merged, requireStudent(homework, command.device)];
      return { receipt: { results: [homeworkResult(homework, { ...student, merged })] } };
    }
  }
}
