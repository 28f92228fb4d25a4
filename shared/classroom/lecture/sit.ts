// A student's commands, other than those about a task.
import type { CommandIn, TakeHome } from '../../protocol';
import { RequestError } from '../../protocol';
import { oneForEachRule } from '../../protocol/results';
import type { Ruling } from '../change';
import { known } from '../change';
import type { Context } from '../context';
import { sheetsOf } from '../marks/ledger';
import { ownSlipsIn } from '../tasks/play/own-slips';
import type { Student } from '../people/students';
import { seatOf } from '../tasks/play/play';
import { decideAttention } from './clocks';
import type { LectureEvent } from './events';
import { followingRun } from './laying';
import type { Lecture } from './lecture';
import { isRunning, tableOfStudent } from './lecture';
import { lectureResult } from './results';
import { decideTableChoice, openTables } from './seating';

/** One for each rule that the student got wrong, or needed a hint for, in a run that is over. */
function takeHome(lecture: Lecture, student: Student): TakeHome {
  const slips = sheetsOf(lecture.marks, student).flatMap(({ id, lines }) => {
    const play = known(lecture.runs, id);
    const steps = lines.flatMap(({ step }) => step ?? []);
    return play.ending && !play.isSecret ? ownSlipsIn(play, steps) : [];
  });
  return { total: lectureResult(lecture, student).total, slips: oneForEachRule(slips) };
}

export function decideForSitter(
  lecture: Lecture,
  student: Student,
  command: CommandIn<'sitInLecture'>,
  context: Context,
): Ruling<LectureEvent> {
  const table = tableOfStudent(lecture, student);
  const run = table?.run;
  switch (command.type) {
    case 'choose-table':
      return decideTableChoice(lecture, student, command.table);
    case 'open-tables':
      return { receipt: { openTables: openTables(lecture) } };
    case 'take-home':
      // The total would tell whether a move was right, which consequences mode keeps back.
      if (run && (run.ending ? run.isSecret : isRunning(lecture, run))) {
        throw new RequestError('not-now');
      }
      return { receipt: { takeHome: takeHome(lecture, student) } };
    case 'ready':
      if (!table || run?.id !== command.run || run.ready.has(student.id)) return [];
      if (!run.ending || !followingRun(lecture, table)) throw new RequestError('not-now');
      return [{ type: 'readied', run: run.id, student: student.id }];
  }
  const seat = run && seatOf(run, student.id);
  if (!seat) throw new RequestError('no-seat');
  if (!isRunning(lecture, run)) return [];
  if (command.type === 'reclaim') {
    return seat.takenOver ? [{ type: 'reclaimed', task: run.id, process: seat.id }] : [];
  }
  if (command.task !== run.id) throw new RequestError('not-offered');
  return decideAttention(lecture, [student, run, seat], command, context);
}
