import type { StudentId } from '../../protocol';
import type { KeyedQuestion } from '../../teaching/questions';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import type { Moment, Touched } from '../change';
import { known } from '../change';
import type { Task, TaskEvent } from '../tasks';
import { openTask } from '../tasks';
import { reclaim, updateSeats } from '../tasks/play/evolve';
import { noteEnding, openPlay, seatOf, tableOf } from '../tasks/play/play';
import type { QuestionTask } from '../tasks/question';
import type { RunLaid, TableEvent } from './events';
import type { Lecture, LectureRound, Table, TableRun } from './lecture';
import { turnsAmong } from './lecture';
import { awaitedIn, playersOf, unmaskingOf } from './talk';

export function touchTable(table: Table | undefined, touched: Touched): void {
  if (!table) return;
  for (const id of table.members) touched.students.add(id);
  touched.chores.add(table.run.id);
}

function tableOfRun({ rounds }: Lecture, run: TableRun): Table | undefined {
  return rounds[run.round - 1]?.tables.get(run.tableNumber);
}

/** A bot plays the seat from now on, unless someone has just taken it. */
export function leaveTable(round: LectureRound, id: StudentId, touched: Touched): void {
  const table = round.tableOf.get(id);
  if (!table) return;
  touchTable(table, touched);
  const seat = seatOf(table.run, id);
  if (seat) seat.student = undefined;
  table.members.delete(id);
  round.tableOf.delete(id);
}

function joinTable(round: LectureRound, table: Table, id: StudentId, touched: Touched): void {
  leaveTable(round, id, touched);
  table.members.add(id);
  round.tableOf.set(id, table);
}

function ask(
  lecture: Lecture,
  run: Pick<TableRun, 'id' | 'round' | 'rules'>,
  label: string,
  questions: KeyedQuestion[] = [],
): QuestionTask[] {
  const { id: parent, round, rules } = run;
  return questions.map((keyed, index) => {
    // The server then keeps one copy for the whole table's phones, and never compares it.
    Object.freeze(keyed.question);
    const place = { id: `${parent}.${label}${index}`, round, parent };
    return openTask(lecture, { kind: 'question', keyed, rules }, place);
  });
}

function layRun(lecture: Lecture, round: LectureRound, event: RunLaid, moment: Moment): void {
  const { run: id, table: number, setUp, from, x, later } = event;
  const source = from && known(lecture.runs, from.run);
  const inherited = source?.steps.slice(0, from?.steps);
  const own = event.own ?? source;
  const play = openPlay({ id, round: round.number, parent: id, ...setUp }, moment.at, inherited);
  const seated = setUp.seats.map(([student]) => student);
  const run: TableRun = Object.assign(play, {
    tableNumber: number,
    election: own?.election ?? (round.round as ElectionRound),
    courseIndex: own?.courseIndex ?? round.courseIndex,
    origin: from?.origin ?? ('start' as const),
    x,
    usualMoves: event.usualMoves ?? source?.usualMoves,
    founders: new Set(seated),
    predictions: ask(lecture, play, 'p', event.predictions),
    later,
    isSecret: event.isSecret ?? false,
    ready: new Set<StudentId>(),
  });
  for (const student of seated) known(lecture.everyone, student).wasDealtIn = true;
  const previous = round.tables.get(number);
  for (const member of previous?.members ?? []) round.tableOf.delete(member);
  touchTable(previous, moment.touched);

  const runs = [...(previous?.runs ?? []), run];
  const table = {
    number,
    run,
    runs,
    turn: turnsAmong(runs, run).length,
    members: new Set<number>(),
  };
  for (const member of [...seated, ...event.watchers]) {
    joinTable(round, table, member, moment.touched);
  }
  round.tables.set(number, table);
  lecture.tasks.set(id, run);
  lecture.runs.set(id, run);
  lecture.inUse.set(number, tableOf(run));
  lecture.traffic += run.steps.length + tableOf(run).run.world.total;
  if (event.own) lecture.upcoming = Math.max(lecture.upcoming, run.courseIndex + 1);
  noteEnding(run);
  updateSeats(run, moment);
  touchTable(table, moment.touched);
}

function sitDown(
  round: LectureRound,
  event: TableEvent & { type: 'seated' },
  moment: Moment,
): void {
  const table = known(round.tables, event.table);
  const { run } = table;
  joinTable(round, table, event.student, moment.touched);
  touchTable(table, moment.touched);
  if (event.process === undefined) return;
  const seat = known(run.seats, event.process);
  seat.student = event.student;
  seat.botMoves = 0;
  reclaim(seat, moment.at);
  if (!round.hasBegun) run.founders.add(event.student);
  // The last player's tries and hints are not the newcomer's.
  const { own = [], inbox = [] } =
    tableOf(run).run.world.processes.find(({ id }) => id === seat.id) ?? {};
  for (const { serial } of [...own, ...inbox]) run.help.delete(serial);
}

export function evolveTables(lecture: Lecture, event: TableEvent, moment: Moment): void {
  const { at, touched } = moment;
  if ('round' in event) {
    const round = lecture.rounds[event.round - 1];
    if (!round) throw new Error(`The log holds "${event.type}" in a round that never began`);
    if (event.type === 'run-laid') return layRun(lecture, round, event, moment);
    if (event.type === 'seated') return sitDown(round, event, moment);
    for (const id of known(round.tables, event.table).members) leaveTable(round, id, touched);
    round.tables.delete(event.table);
    return;
  }
  const run = known(lecture.runs, event.run);
  touchTable(tableOfRun(lecture, run), touched);
  switch (event.type) {
    case 'asked':
      run.asked = {
        at,
        ...playersOf(lecture, run),
        talk: ask(lecture, run, 't', event.talk),
        checks: ask(lecture, run, 'c', event.checks),
      };
      return;
    case 'disclosed':
      run.isSecret = false;
      run.unmasking = unmaskingOf(lecture, run);
      return;
    case 'readied':
      run.ready.add(event.student);
  }
}

/** What a task's event means for the table around it. */
export function followTask(
  lecture: Lecture,
  task: Task,
  event: TaskEvent,
  { at, touched }: Moment,
): void {
  const run = lecture.runs.get(task.parent);
  const table = run && tableOfRun(lecture, run);
  if (!run || !table) return;
  if (event.type === 'moved') {
    lecture.traffic += 1 + event.move.sends.length;
    const student = lecture.students.get(run.seats.get(event.move.process)?.student ?? 0);
    if (student && !event.bot) student.movedAt = at;
  }
  if (run.asked && awaitedIn(run).length === 0) run.asked.completedAt ??= at;
  // Nobody else sees a student's reply to the questions that follow a run.
  if (run.asked?.checks.some((check) => check === task)) return;
  if (event.type === 'replied' || run.ending) return touchTable(table, touched);
  for (const id of table.members) if (!seatOf(run, id)) touched.players.add(id);
}
