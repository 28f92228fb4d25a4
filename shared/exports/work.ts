// The exports of what was done, part by part: a part is a lecture's task, or an attempt at homework.
import type { RunFile } from '../model/run-file';
import { isMove } from '../model/run-file';
import type { RunId, StudentId } from '../protocol';
import { sendsCell } from '../teaching/questions';
import { known } from '../classroom/change';
import type { Classroom } from '../classroom/classroom';
import type { Context } from '../classroom/context';
import { isDisclosed } from '../classroom/homework/decide';
import { attemptsOf } from '../classroom/homework/homework';
import { scoreRound } from '../classroom/homework/results';
import { reopen } from '../classroom/log/reader';
import { linesOn } from '../classroom/marks/ledger';
import { personOf } from '../classroom/people/students';
import type { Task } from '../classroom/tasks';
import { rulesFor } from '../classroom/tasks';
import type { PlayTask } from '../classroom/tasks/play/play';
import { fileOf } from '../classroom/tasks/play/play';
import type { Row } from './columns';

type Shelf = Pick<Context, 'shelved'>;

interface Part {
  tasks: Task[];
  /** In homework, the number of the attempt. */
  table: number | '';
  counts: boolean;
}

/** A lecture's tasks or homework's attempts, in the order in which they were begun. */
export function partIds(room: Classroom): string[] {
  if (room.kind === 'lecture') return [...room.tasks.keys()];
  return [...room.attempts.values()].sort((a, b) => a.serial - b.serial).map(({ id }) => id);
}

function partOf(room: Classroom, id: string, shelf: Shelf): Part {
  if (room.kind === 'lecture') {
    const task = known(room.tasks, id);
    return { tasks: [task], table: room.runs.get(task.parent)?.tableNumber ?? '', counts: true };
  }
  const { student, round, serial, work } = reopen(room, id, shelf);
  const earlier = known(room.attemptsBy, student).filter(
    (one) => one.round === round && one.serial < serial,
  );
  const person = personOf(known(room.everyone, student));
  const { best } = scoreRound(room, attemptsOf(room, person)[round - 1] ?? []);
  const counts = person.status === 'present' && best?.id === id;
  return { tasks: work.tasks, table: earlier.length + 1, counts };
}

function whoIs({ everyone }: Classroom, entry?: StudentId): Row {
  const { name = '', studentNumber = '' } = entry ? personOf(known(everyone, entry)) : {};
  return [name, studentNumber];
}

function* rowsOfRun(room: Classroom, play: PlayTask, { table, counts }: Part): Iterable<Row> {
  const { id, round, lesson = '', scenario, mode } = play;
  const isCounted = counts && room.rounds[round - 1]?.counted === true;
  for (const [index, { step, move, player, mark: earned }] of play.steps.entries()) {
    if (index < play.inherited || !move || !isMove(step)) continue;
    const where = [round, table, id, index + 1, lesson, scenario.algorithm, mode];
    const who = [...whoIs(room, player), step.process, move.bot ? 'bot' : 'student'];
    const input = typeof step.on === 'string' ? step.on : `from ${step.on.from}`;
    const leader = step.leader === null ? 'nobody' : (step.leader ?? '');
    const answer = [sendsCell(scenario.algorithm, step.sends), leader];
    const isExcused =
      earned === 'missed' &&
      linesOn(room.marks, player ?? 0, id).some((line) => line.step === index && line.excused);
    const mark = isExcused ? undefined : earned;
    const marking = [mark ?? '', Number(mark !== undefined && isCounted)];
    yield [
      ...where,
      ...who,
      input,
      move.rule,
      ...answer,
      move.verdict,
      move.attempt,
      move.hints,
      ...marking,
    ];
  }
}

/** One row a move, refused tries included. Cells use the run file's words in every language. */
export function moveRows(room: Classroom, id: string, shelf: Shelf): Iterable<Row> {
  const part = partOf(room, id, shelf);
  const play = part.tasks.find((task) => task.kind === 'play');
  return play ? rowsOfRun(room, play, part) : [];
}

/** One row for each student's last reply to a question, a story's vote or a puzzle. */
export function replyRows(room: Classroom, id: string, shelf: Shelf): Iterable<Row> {
  const { tasks, table } = partOf(room, id, shelf);
  return tasks.flatMap((task) =>
    task.kind === 'play'
      ? []
      : [...task.replies].map(([student, reply]) => {
          const { right } = rulesFor(task).tally(task, reply) ?? {};
          const verdict = right === undefined ? '' : Number(right);
          return [
            task.round,
            table,
            ...whoIs(room, student),
            ...rulesFor(task).cells(task, reply),
            verdict,
          ];
        }),
  );
}

/** A run that is still played or talked over would give its answers away, so only the teacher gets it. */
export function mayOpenRun(room: Classroom, id: RunId, isTeacher: boolean, date: number): boolean {
  if (room.kind === 'lecture') {
    const run = room.runs.get(id);
    return run !== undefined && (isTeacher || (run.ending !== undefined && !run.isSecret));
  }
  const attempt = room.attempts.get(id);
  return attempt !== undefined && (isTeacher || isDisclosed(room, attempt, date));
}

/** Undefined for an attempt in which no election was played. */
export function runFileOf(room: Classroom, id: RunId, shelf: Shelf): RunFile | undefined {
  const play = partOf(room, id, shelf).tasks.find((task) => task.kind === 'play');
  return play && fileOf(play);
}
