import type { AttemptId, HomeworkTerms, StudentId } from '../../protocol';
import type { KeyedQuestion } from '../../teaching/questions';
import { isMarked } from '../../teaching/questions';
import type { Moment } from '../change';
import { known } from '../change';
import type { Slip, Tallied } from '../marks/findings';
import { countReply, countSlips } from '../marks/findings';
import type { MarkLine } from '../marks/ledger';
import { award } from '../marks/ledger';
import type { Room } from '../room';
import type { ReplySetUp, Task, TaskEvent } from '../tasks';
import { evolveTask, openTask } from '../tasks';
import type { PlaySetUp, PlayTask } from '../tasks/play/play';
import { openPlay } from '../tasks/play/play';
import type { Attempt, Homework, WholeAttempt } from './homework';
import { roundNumbered, taskInTurn } from './homework';
import { appliedSlips } from './play';
import { hasHunt } from './rounds';

/** All that the room keeps of an attempt. With it in the log, the attempt's own entries need no reading. */
export interface AttemptEnded extends Pick<Attempt, 'student' | 'round' | 'serial' | 'outOf'> {
  type: 'attempt-ended';
  attempt: AttemptId;
  algorithm?: string;
  lines: MarkLine[];
  slips: Slip[];
  replies: Tallied[];
}

/** These shapes are stored. One may gain an optional field; any other change means a new format. */
export type HomeworkEvent =
  | TaskEvent
  | AttemptEnded
  | {
      type: 'attempt-begun';
      attempt: AttemptId;
      student: StudentId;
      round: number;
      tasks: (ReplySetUp | PlaySetUp)[];
    }
  /** In a traitor round, the `hunt` is the next task. */
  | { type: 'played'; attempt: AttemptId; hunt?: KeyedQuestion }
  | { type: 'given-up'; attempt: AttemptId }
  | { type: 'deadline-set'; student?: StudentId; due: number | null };

/** Every round is open from the start. */
export function openHomework(room: Room, terms: HomeworkTerms): Homework {
  return {
    kind: 'homework',
    ...room,
    rounds: room.course.rounds.map((round, index) => ({ number: index + 1, round, counted: true })),
    terms,
    extensions: new Map(),
    attempts: new Map(),
    attemptsBy: new Map(),
    slips: new Map(),
    replies: new Map(),
    changes: 0,
  };
}

function add(homework: Homework, attempt: Attempt): Attempt {
  const { attempts, attemptsBy } = homework;
  attempts.set(attempt.id, attempt);
  attemptsBy.set(attempt.student, [...(attemptsBy.get(attempt.student) ?? []), attempt]);
  return attempt;
}

function itemsIn(task: Task): number {
  if (task.kind === 'play') return task.markedInputs ?? 0;
  return Number(task.kind === 'puzzle' || (task.kind === 'question' && isMarked(task.keyed)));
}

function begin(
  homework: Homework,
  { attempt: id, student, round, tasks: setUps }: HomeworkEvent & { type: 'attempt-begun' },
  { at, position: serial }: Moment,
): Attempt {
  const tasks = setUps.map((setUp, index): Task => {
    if (setUp.kind !== 'play')
      return openTask(homework, setUp, { id: `${id}.${index}`, round, parent: id });
    const play = openPlay({ id, round, parent: id, ...setUp }, at);
    homework.tasks.set(id, play);
    return play;
  });
  const play = tasks.find((task) => task.kind === 'play');
  const hunts = Number(hasHunt(roundNumbered(homework, round)));
  const outOf = tasks.reduce((sum, task) => sum + itemsIn(task), hunts);
  const work = { tasks, play, isPlayed: false, forfeited: 0, entries: [] };
  return add(homework, { id, student, round, serial, outOf, isOver: false, work });
}

/**
 * What the run never brought is not held against the student, unless their own slip came first:
 * wrecking a run must not be a way out of its harder part.
 */
function endPlay(
  homework: Homework,
  attempt: WholeAttempt,
  hunt: KeyedQuestion | undefined,
  date: number,
): void {
  const { id, round, student, work } = attempt;
  const play = work.play as PlayTask;
  work.isPlayed = true;
  if (hunt) {
    const setUp = { kind: 'question', keyed: hunt, rules: play.rules } as const;
    const task = openTask(homework, setUp, { id: `${id}.hunt`, round, parent: id });
    work.tasks.splice(work.tasks.indexOf(play) + 1, 0, task);
  }
  if (work.isTooLate) return;
  const lostHunt = hasHunt(roundNumbered(homework, round)) && !hunt;
  const count = (play.markedInputs ?? 0) - play.marksGiven + Number(lostHunt);
  if (appliedSlips(play)[0]?.bot !== false) attempt.outOf -= count;
  else if (count > 0) {
    work.forfeited = count;
    award(homework.marks, student, { id, round }, { mark: 'wrong', count, date });
  }
}

function end(homework: Homework, event: AttemptEnded, { touched }: Moment): Attempt {
  const { attempt: id, student, round, serial, outOf, algorithm, lines } = event;
  const attempt =
    homework.attempts.get(id) ?? add(homework, { id, student, round, serial, outOf, isOver: true });
  if (attempt.work) touched.ended.set(id, attempt.work.entries);
  for (const task of attempt.work?.tasks ?? []) homework.tasks.delete(task.id);
  attempt.work = undefined;
  const sheets = homework.marks.get(student) ?? new Map();
  homework.marks.set(student, sheets.set(id, { id, round, algorithm, lines }));
  if (algorithm) countSlips(homework.slips, { id, algorithm }, event.slips);
  for (const reply of event.replies) countReply(homework.replies, round, reply);
  return attempt;
}

function apply(
  homework: Homework,
  event: Exclude<HomeworkEvent, { type: 'deadline-set' }>,
  moment: Moment,
): Attempt {
  if (event.type === 'attempt-begun') return begin(homework, event, moment);
  if (event.type === 'attempt-ended') return end(homework, event, moment);
  const id = 'task' in event ? evolveTask(homework, event, moment).parent : event.attempt;
  const attempt = known(homework.attempts, id) as WholeAttempt;
  if (event.type === 'played') endPlay(homework, attempt, event.hunt, moment.date);
  else if (event.type === 'given-up') attempt.isOver = true;
  else if (event.type === 'moved' && event.unmarked) attempt.work.isTooLate = true;
  return attempt;
}

export function evolveHomework(homework: Homework, event: HomeworkEvent, moment: Moment): void {
  const { touched, position } = moment;
  homework.changes += 1;
  if (event.type === 'deadline-set') {
    const { student, due } = event;
    if (student === undefined) homework.terms = { ...homework.terms, due };
    else if (due === null) homework.extensions.delete(student);
    else homework.extensions.set(student, due);
    // Anyone's extension can hold everyone's keys back.
    touched.everyone = true;
    return;
  }
  const attempt = apply(homework, event, moment);
  if (attempt.work && attempt.work.entries.at(-1) !== position) attempt.work.entries.push(position);
  attempt.isOver = !taskInTurn(attempt);
  touched.students.add(attempt.student);
  touched.chores.add(attempt.id);
}
