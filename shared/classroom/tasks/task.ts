import type { ProcessId } from '../../model/message';
import type { ErrorCode, StudentId, TaskId, TaskView } from '../../protocol';
import type { Mark } from '../../referee/marks';
import type { Tallied } from '../marks/findings';

/** Where a task belongs. */
export interface TaskPlace {
  readonly id: TaskId;
  readonly round: number;
  /** The run of a lecture, or the attempt at homework, that it is part of. Or else its own id. */
  readonly parent: string;
}

/** How one student has a task just now. This is all that a lecture and homework differ in. */
export interface Access<Task> {
  task: Task;
  /** The entry that replies, and earns the marks. */
  student: StudentId;
  /** Why nothing can be done in it now. */
  closed?: ErrorCode;
  /** A reply can't be changed. */
  isFinal?: boolean;
  /** A reply earns a mark. Moves do, unless this is false. */
  isMarked?: boolean;
  showsKey?: 'answer' | 'with-runs';
  /** Those whose replies the student sees. */
  others?: StudentId[];
  seat?: ProcessId;
}

/** What a reply comes to. Undefined if it is no news. */
export type ReadReply<Stored> = { reply: Stored; mark?: Mark } | undefined;

/** A kind of task that is done by replying. */
export interface ReplyRules<Task, Stored> {
  /** Throws `RequestError` for what is no reply to the task. */
  decide(task: Task, sent: unknown, before: Stored | undefined): ReadReply<Stored>;
  view(access: Access<Task>): TaskView;
  /** What the teacher's findings count of a reply. */
  tally(task: Task, reply: Stored): Tallied | undefined;
  /** The question, the reply and the right reply, as cells of the export. */
  cells(task: Task, reply: Stored): [string, string, string];
}

export interface Replied<Stored> {
  /** Replies stand in the order in which they were last given. */
  readonly replies: Map<StudentId, Stored>;
}
