import { algorithmNamed } from '../../algorithms';
import type { AttemptReview, HomeworkRound, HomeworkView } from '../../protocol';
import { titleOf } from '../../teaching/course/ready';
import { puzzleNamed } from '../../teaching/puzzles';
import type { Round } from '../../teaching/rounds';
import { headingOf } from '../../teaching/rounds';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { Heading } from '../../teaching/rounds/kind';
import type { Presence } from '../context';
import { ownSlipsIn } from '../tasks/play/own-slips';
import type { Student } from '../people/students';
import type { Task } from '../tasks';
import { taskView } from '../tasks';
import { fileOf } from '../tasks/play/play';
import { storyOf, storyTeaching } from '../tasks/story/told';
import type { Access } from '../tasks/task';
import type { Attempt, Homework, WholeAttempt } from './homework';
import { attemptsOf, dueFor, keyOf, lastDue, roundNumbered, taskInTurn } from './homework';
import { inputInTurn, ownSeats } from './play';
import { listingsOf, marksIn, scoreRound, totalOf } from './results';
import { attemptsAllowed, hasHunt, sharesOf } from './rounds';

/** A reply is final, since what comes next may answer it. Undefined while bots move. */
export function accessTo(
  homework: Homework,
  attempt: Attempt,
  date: number,
): Access<Task> | undefined {
  const task = taskInTurn(attempt);
  const isMarked = keyOf(homework, attempt.round, date) !== 'released';
  const access = task && { task, student: attempt.student, isFinal: true, isMarked };
  if (task?.kind !== 'play') return access;
  const seat = inputInTurn(task)?.process;
  return seat !== undefined && ownSeats(task).includes(seat)
    ? { ...(access as Access<Task>), seat }
    : undefined;
}

/**
 * A lesson's title or briefing can answer its questions ("Split brain"), so it waits until they have
 * been answered, and while their key is held.
 */
function headingFor(round: Round, isAsking: boolean): Heading {
  const tells = round.kind === 'election' && round.lesson && round.questions?.length;
  if (!tells || !isAsking) return headingOf(round);
  return { title: algorithmNamed(detailsOf(round).algorithm).label };
}

function openView(
  { rounds }: Homework,
  { id: attempt, work }: Attempt,
  access?: Access<Task>,
): HomeworkRound['open'] {
  const story = work?.play && storyTeaching(rounds, work.play.scenario.algorithm);
  if (access?.task.kind !== 'play') return { attempt, story, task: access && taskView(access) };
  const { marksGiven, markedInputs } = access.task;
  // The traitor is a bot, so the student has no role to keep secret.
  const task = { ...taskView(access), secretRole: undefined };
  return { attempt, story, task, played: marksGiven / (markedInputs || 1) };
}

export function homeworkView(
  homework: Homework,
  student: Student,
  { date }: Presence,
): HomeworkView {
  const due = dueFor(homework, student);
  const attempts = attemptsOf(homework, student);
  const scores = attempts.map((own) => scoreRound(homework, own));
  const shares = sharesOf(homework.rounds);
  const rounds = scores.map((score, index): HomeworkRound => {
    const [number, own] = [index + 1, attempts[index] ?? []];
    const round = roundNumbered(homework, number);
    const key = keyOf(homework, number, date);
    const open = own.find(({ isOver }) => !isOver);
    const access = open && accessTo(homework, open, date);
    const listings = listingsOf(homework, score, due);
    const isAsking = own.length === 0 || access?.task.kind === 'question' || key === 'held';
    return {
      kind: round.kind,
      ...headingFor(round, isAsking),
      traitor: hasHunt(round) || undefined,
      story: round.kind === 'story' ? storyOf(round) : undefined,
      share: shares[index] ?? 0,
      allowed: attemptsAllowed(homework.terms, round),
      attempts: key === 'held' ? listings.map((one) => ({ ...one, score: undefined })) : listings,
      key,
      open: open && openView(homework, open, access),
    };
  });
  const held = rounds.filter(({ key }) => key === 'held');
  const isHeld = held.some(({ share, attempts: own }) => share > 0 && own.length > 0);
  return {
    role: 'homework',
    ...homework.terms,
    code: homework.code,
    name: student.name,
    studentNumber: student.studentNumber,
    title: titleOf(homework.course),
    due,
    score: isHeld ? undefined : totalOf(homework, scores).score,
    heldUntil: (held.length > 0 && lastDue(homework)) || undefined,
    rounds,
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
    slips: play ? ownSlipsIn(play, play.steps.keys()) : [],
    questions: tasks.flatMap((task) =>
      task.kind === 'question' ? { keyed: task.keyed, reply: task.replies.get(student) } : [],
    ),
    cost: puzzle?.replies.get(student)?.cost,
    discuss,
    modelAnswer: further && marks.right < attempt.outOf ? undefined : modelAnswer,
  };
}
