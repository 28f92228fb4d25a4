import type { HomeworkTerms, RunId } from '../../protocol';
import type { Mark } from '../../referee/marks';
import type { Table } from '../../referee/table';
import { makeMove, openTable, takeHint } from '../../referee/table';
import { endingAt } from '../../referee/table-views';
import { isMarked } from '../../teaching/questions';
import type { HomeworkRoom } from '../homework/attempts';
import { isHomework, planOfAttempt, stageOf } from '../homework/attempts';
import { huntAt, slippedFirst } from '../homework/play';
import type { Act, Attempt, HomeworkEvent } from '../homework-state';
import { personOf } from '../marks';
import { listingOfRound, rulesOf } from '../plans';
import type { Room } from '../room';
import type { Touched } from '../touched';
import { touchStudent } from '../touched';
import { winnerOf } from './ending';
import { known } from './known';
import { countMisconceptions } from './misconceptions';

type ActOf<Type> = Extract<Act, { type: Type }>;

/** Every round of homework is open from the start. */
export function setAsHomework(room: Room, terms: HomeworkTerms): void {
  room.homework = {
    terms,
    extensions: new Map(),
    lastDue: terms.due,
    attempts: new Map(),
    attemptsBy: new Map(),
    misconceptions: new Map(),
    tallies: new Map(),
    changes: 0,
  };
  room.lecture.course.rounds.forEach((plan, index) => {
    room.rounds.push(listingOfRound(index + 1, plan));
  });
}

function begin(room: HomeworkRoom, run: RunId, act: ActOf<'begun'>): void {
  const { attempts, attemptsBy } = room.homework;
  const { student, round, setUp, questions, predictions } = act;
  const plan = planOfAttempt(room, act);
  const table = setUp && openTable(rulesOf(setUp), setUp.scenario, plan.mode);
  const huntOrPuzzle = Number(plan.traitor === true || 'puzzle' in plan);
  const attempt: Attempt = {
    ...{ run, round, student, setUp, questions, predictions, table },
    serial: attempts.size,
    replies: [],
    marks: [],
    outOf: questions.filter(isMarked).length + (setUp?.inputs ?? 0) + huntOrPuzzle,
    forfeited: 0,
    over: false,
  };
  const own = [...(attemptsBy.get(student) ?? []), attempt];
  attempts.set(run, attempt);
  attemptsBy.set(student, own);
  if (!table) return;
  room.runs.set(run, {
    id: run,
    round,
    table: own.filter((other) => other.round === round).length,
    plan,
    scenario: setUp.scenario,
    rules: setUp.rules,
    origin: 'start',
    inherited: 0,
    earnsMarks: true,
    steps: table.steps,
  });
}

function inputsLeft({ setUp, marks }: Attempt): number {
  return (setUp?.inputs ?? 0) - marks.filter(({ rule }) => rule !== undefined).length;
}

function move(room: HomeworkRoom, attempt: Attempt, act: ActOf<'moved'>, date: number): void {
  const table = attempt.table as Table;
  const { bot, verdict } = act;
  const player = bot ? undefined : attempt.student;
  const unmarked = bot || inputsLeft(attempt) === 0;
  const record = makeMove(table, act.move, { player, bot, verdict, unmarked });
  const mark = table.steps.at(-1)?.mark;
  if (mark) attempt.marks.push({ mark, date, rule: record.rule });
  if (mark !== 'wrong') return;
  const place = { run: attempt.run, table: attempt.student };
  countMisconceptions(room.homework.misconceptions, table, record, place);
}

/** Only the steps are kept, since a run with its world is large. */
function leaveTable(attempt: Attempt): void {
  if (attempt.table) attempt.ending = endingAt(attempt.table);
  attempt.table = undefined;
}

/**
 * What the run never brought is not held against the student, unless their own slip came first:
 * wrecking a run must not be a way out of its harder part.
 */
function endPlay(room: Room, attempt: Attempt, date: number): void {
  const { questions, predictions } = attempt;
  const table = attempt.table as Table;
  let left = inputsLeft(attempt);
  if (planOfAttempt(room, attempt).traitor) {
    const hunt = huntAt(table);
    attempt.questions = [
      ...questions.slice(0, predictions),
      ...hunt,
      ...questions.slice(predictions),
    ];
    left += 1 - hunt.length;
  }
  if (slippedFirst(table)) attempt.forfeited = left;
  else attempt.outOf -= left;
  for (let item = 0; item < attempt.forfeited; item += 1)
    attempt.marks.push({ mark: 'wrong', date });
  leaveTable(attempt);
}

function tally({ homework }: HomeworkRoom, attempt: Attempt, reply: unknown, mark?: Mark): void {
  const { round, questions, replies } = attempt;
  const question = questions[replies.length]?.question;
  if (!question) throw new Error('The log answers a question that was not asked');
  const { kind } = question;
  const counted = homework.tallies.get(`${round}/${kind}`) ?? { round, kind, right: 0, wrong: 0 };
  if (mark) counted[mark === 'right' ? 'right' : 'wrong'] += 1;
  if (kind === 'choice') {
    counted.picks = question.choices.map((_, at) => (counted.picks?.[at] ?? 0) + +(at === reply));
  }
  homework.tallies.set(`${round}/${kind}`, counted);
}

function apply(room: HomeworkRoom, run: RunId, act: Act, date: number): void {
  if (act.type === 'begun') return begin(room, run, act);
  const attempt = known(room.homework.attempts, run);
  switch (act.type) {
    case 'moved':
      return move(room, attempt, act, date);
    case 'hinted':
      return takeHint(attempt.table as Table, act.input, act.stage);
    case 'played':
      return endPlay(room, attempt, date);
    case 'replied':
      tally(room, attempt, act.reply, act.mark);
      attempt.replies.push(act.reply);
      if (act.mark) attempt.marks.push({ mark: act.mark, date });
      return;
    case 'solved':
      attempt.cost = act.cost;
      attempt.marks.push({ mark: 'right', date });
      return;
    case 'given-up':
      attempt.over = true;
      return leaveTable(attempt);
  }
}

/** Its run's file would answer its questions, so the run has no end until the whole attempt has. */
function close(room: Room, attempt: Attempt): void {
  const { run, ending } = attempt;
  const stored = room.runs.get(run);
  attempt.over = true;
  if (stored && ending) stored.end = { ...ending, winner: winnerOf({ stored }, ending.leader) };
}

export function evolveHomework(room: Room, event: HomeworkEvent, touched: Touched): void {
  if (!isHomework(room)) throw new Error('The log holds homework that was never set');
  const { homework } = room;
  homework.changes += 1;
  if (event.type === 'attempted') {
    for (const act of event.acts) apply(room, event.run, act, event.date);
    const attempt = known(homework.attempts, event.run);
    if (stageOf(attempt) === 'over') close(room, attempt);
    return touchStudent(personOf(known(room.everyone, attempt.student)), touched);
  }
  const { student, due } = event;
  homework.lastDue = Math.max(homework.lastDue, due ?? 0);
  if (student === undefined) {
    homework.terms = { ...homework.terms, due: due ?? homework.terms.due };
    touched.everyone = true;
    return;
  }
  if (due === null) homework.extensions.delete(student);
  else homework.extensions.set(student, due);
  touchStudent(room.students.get(student), touched);
}
