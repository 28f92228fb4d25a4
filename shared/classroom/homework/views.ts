import { algorithmNamed } from '../../algorithms';
import type { AttemptReview, HomeworkRound, HomeworkView } from '../../protocol';
import { titleOf } from '../../teaching/course/ready';
import { puzzleNamed } from '../../teaching/puzzles';
import { headingOf, taskOf } from '../../teaching/rounds';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { Presence } from '../context';
import type { Student } from '../people/students';
import type { Task } from '../tasks';
import { taskView } from '../tasks';
import { fileOf } from '../tasks/play/play';
import type { Access } from '../tasks/task';
import type { Attempt, Homework, WholeAttempt } from './homework';
import {
  attemptsAllowed,
  attemptsOf,
  dueFor,
  keyOf,
  lastDue,
  roundNumbered,
  taskInTurn,
} from './homework';
import { inputInTurn, ownSeats } from './play';
import { listingsOf, marksIn, totalOf, weightOf } from './results';

/** A reply is final, since what comes next may answer it. Undefined while bots move. */
export function accessTo(
  homework: Homework,
  attempt: Attempt,
  date: number,
): Access<Task> | undefined {
  const task = taskInTurn(attempt);
  const isMarked = keyOf(homework, roundNumbered(homework, attempt.round), date) !== 'released';
  const access = task && { task, student: attempt.student, isFinal: true, isMarked };
  if (task?.kind !== 'play') return access;
  const seat = inputInTurn(task)?.process;
  return seat !== undefined && ownSeats(task).includes(seat)
    ? { ...(access as Access<Task>), seat }
    : undefined;
}

export function homeworkView(
  homework: Homework,
  student: Student,
  { date }: Presence,
): HomeworkView {
  const { rounds } = homework.course;
  const due = dueFor(homework, student);
  const attempts = attemptsOf(homework, student);
  const weights = rounds.map((_, index) => weightOf(homework, index + 1));
  const shown = rounds.map((round, index): HomeworkRound => {
    const own = attempts[index] ?? [];
    const key = keyOf(homework, round, date);
    const open = own.find(({ isOver }) => !isOver);
    const access = open && accessTo(homework, open, date);
    const listings = listingsOf(homework, own, due);
    const common = taskOf(round);
    // Its set-up questions come first, and a lesson's words could answer them.
    const isAsking =
      round.kind === 'election' && round.questions?.length && !own.some(({ isOver }) => isOver);
    return {
      kind: round.kind,
      ...(isAsking && round.lesson
        ? { title: algorithmNamed(detailsOf(round).algorithm).label }
        : headingOf(round)),
      traitor: round.kind === 'election' ? round.traitor : undefined,
      story:
        common?.kind === 'story' ? { story: common.story, algorithm: common.algorithm } : undefined,
      share: (weights[index] ?? 0) / (weights.reduce((sum, weight) => sum + weight) || 1),
      allowed: attemptsAllowed(homework.terms, round),
      attempts: key === 'held' ? listings.map((one) => ({ ...one, score: undefined })) : listings,
      key,
      open: open && { attempt: open.id, task: access && taskView(access) },
    };
  });
  const isHeld = shown.some(
    ({ key, share, attempts: own }) => key === 'held' && share > 0 && own.length > 0,
  );
  return {
    ...homework.terms,
    role: 'homework',
    code: homework.code,
    name: student.name,
    studentNumber: student.studentNumber,
    title: titleOf(homework.course),
    due,
    score: isHeld ? undefined : totalOf(homework, attempts).score,
    heldUntil: shown.some(({ key }) => key === 'held')
      ? (lastDue(homework) ?? undefined)
      : undefined,
    rounds: shown,
  };
}

/** The model answer holds for every set-up, so it waits until it can help no `further` attempt. */
export function reviewOf(
  homework: Homework,
  attempt: WholeAttempt,
  further: boolean,
): AttemptReview {
  const { id, student, work } = attempt;
  const { play, tasks } = work;
  const round = roundNumbered(homework, attempt.round);
  const puzzle = tasks.find((task) => task.kind === 'puzzle');
  const { discuss, modelAnswer = puzzleNamed(puzzle?.puzzle ?? '')?.closing } =
    round.kind === 'election' ? detailsOf(round) : {};
  const marks = marksIn(homework, attempt);
  const own = play ? ownSeats(play) : [];
  return {
    attempt: id,
    file: play && fileOf(play),
    seat: own.length === 1 ? own[0] : undefined,
    traitor: play?.traitor?.seat ?? undefined,
    marks,
    forfeited: work.forfeited,
    questions: tasks.flatMap((task) =>
      task.kind === 'question' ? { keyed: task.keyed, reply: task.replies.get(student) } : [],
    ),
    cost: puzzle?.replies.get(student)?.cost,
    discuss,
    modelAnswer: further && marks.right < attempt.outOf ? undefined : modelAnswer,
  };
}
