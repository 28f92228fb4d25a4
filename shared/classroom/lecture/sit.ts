// A student's commands, other than those about a task.
import type { CommandIn, OwnSlip, TakeHome } from '../../protocol';
import { RequestError } from '../../protocol';
import { knownInput } from '../../referee/knowledge';
import type { MoveRecord } from '../../referee/run';
import type { Ruling } from '../change';
import { known } from '../change';
import type { Context } from '../context';
import { sheetsOf } from '../marks/ledger';
import type { Student } from '../people/students';
import { seatOf, tableOf } from '../tasks/play/play';
import { decideAttention } from './clocks';
import type { LectureEvent } from './events';
import { followingRun } from './laying';
import type { Lecture } from './lecture';
import { isRunning, tableOfStudent } from './lecture';
import { lectureResult } from './results';
import { decideTableChoice, openTables } from './seating';

/** One for each rule that the student got wrong, or needed a hint for, in a run that is over. */
function takeHome(lecture: Lecture, student: Student): TakeHome {
  const slips = new Map<string, OwnSlip>();
  for (const { id, algorithm = '', lines } of sheetsOf(lecture.marks, student)) {
    // A copy, so that the room does not keep the run's world.
    const play = { ...known(lecture.runs, id) };
    for (const { mark, rule = '', step = 0 } of lines) {
      if (!play.ending || play.isSecret || (mark !== 'wrong' && mark !== 'hinted')) continue;
      const { input, step: move, expected, leader } = tableOf(play).run.records[step] as MoveRecord;
      const namesAsBefore = move.leader === undefined && expected.leader === leader;
      const key = `${algorithm}/${rule}`;
      slips.set(key, {
        ...{ algorithm, rules: play.rules, rule, mark, run: id, step, scenario: play.scenario },
        count: (slips.get(key)?.count ?? 0) + 1,
        process: input.process,
        input: knownInput(input),
        answer: { sends: move.sends, leader: move.leader },
        expected: namesAsBefore ? { sends: expected.sends } : expected,
      });
    }
  }
  return { total: lectureResult(lecture, student).total, slips: [...slips.values()] };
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
      if (run && (isRunning(lecture, run) || run.isSecret)) throw new RequestError('not-now');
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
