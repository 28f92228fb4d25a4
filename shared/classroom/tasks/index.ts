import type { CommandIn, StudentId, TaskId, TaskView } from '../../protocol';
import { RequestError } from '../../protocol';
import type { Mark } from '../../referee/marks';
import type { Moment, Ruling } from '../change';
import { known } from '../change';
import type { Ledger } from '../marks/ledger';
import { award } from '../marks/ledger';
import { decidePlay } from './play/decide';
import type { PlayEvent } from './play/evolve';
import { evolvePlay } from './play/evolve';
import type { PlayTask } from './play/play';
import { playView } from './play/view';
import type { PuzzleSetUp, PuzzleTask } from './puzzle';
import { puzzle } from './puzzle';
import type { QuestionSetUp, QuestionTask } from './question';
import { question } from './question';
import type { StorySetUp, StoryTask } from './story';
import { story } from './story';
import type { Access, ReplyRules, TaskPlace } from './task';

const REPLY_RULES = { question, puzzle, story };

export type ReplySetUp = QuestionSetUp | PuzzleSetUp | StorySetUp;
export type ReplyTask = QuestionTask | PuzzleTask | StoryTask;
export type Task = PlayTask | ReplyTask;

export type TaskEvent =
  PlayEvent | { type: 'replied'; task: TaskId; student: StudentId; reply: unknown; mark?: Mark };

export interface Work {
  readonly tasks: Map<TaskId, Task>;
  readonly marks: Ledger;
}

export function rulesFor({ kind }: ReplyTask): ReplyRules<ReplyTask, unknown> {
  return REPLY_RULES[kind] as ReplyRules<ReplyTask, unknown>;
}

export function openTask<SetUp extends ReplySetUp>(
  { tasks }: Work,
  setUp: SetUp,
  place: TaskPlace,
): Extract<ReplyTask, { kind: SetUp['kind'] }> {
  const task: ReplyTask = { replies: new Map(), ...setUp, ...place };
  tasks.set(task.id, task);
  return task as Extract<ReplyTask, { kind: SetUp['kind'] }>;
}

/** `given` is all that the student has now. */
export function decideTask(
  given: readonly Access<Task>[],
  command: CommandIn<'task'>,
): Ruling<TaskEvent> {
  const access = given.find(({ task }) => task.id === command.task);
  if (command.type !== 'reply') {
    if (access?.task.kind !== 'play') throw new RequestError('not-offered');
    return decidePlay(access as Access<PlayTask>, command);
  }
  if (!access || access.task.kind === 'play') throw new RequestError('not-now');
  const { task, student, closed, isFinal, isMarked } = access;
  const before = task.replies.get(student);
  const read = rulesFor(task).decide(task, command.reply, before);
  if (!read) return [];
  if (closed || (isFinal && before !== undefined)) throw new RequestError(closed ?? 'not-now');
  const mark = isMarked ? read.mark : undefined;
  return [{ type: 'replied', task: task.id, student, reply: read.reply, mark }];
}

export function evolveTask({ tasks, marks }: Work, event: TaskEvent, moment: Moment): Task {
  const task = known(tasks, event.task);
  moment.touched.chores.add(task.parent);
  if (event.type !== 'replied') {
    evolvePlay(task as PlayTask, event, marks, moment);
    return task;
  }
  const { student, reply, mark } = event;
  const replies = (task as ReplyTask).replies as Map<StudentId, unknown>;
  replies.delete(student);
  replies.set(student, reply);
  const sheet = { id: task.parent, round: task.round };
  if (mark) award(marks, student, sheet, { mark, count: 1, date: moment.date });
  moment.touched.students.add(student);
  return task;
}

export function taskView(access: Access<Task>): TaskView {
  const { task } = access;
  if (task.kind === 'play') return playView(access as Access<PlayTask>);
  return rulesFor(task).view(access as Access<ReplyTask>);
}
