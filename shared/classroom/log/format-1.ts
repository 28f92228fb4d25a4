// Turns the entries of format 1 into today's events, as they are read. Nothing else knows of it.
// Its own types are given only as far as they are used, and its events are yielded one at a time,
// so each finds the room as those before it have left it.
import type { Fault } from '../../model/fault';
import type { ProcessId } from '../../model/message';
import { derivedSeed } from '../../model/random';
import type { Mode, Move } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';
import type { HomeworkTerms, Receipt, Settings, StudentId, VoteStage } from '../../protocol';
import type { Verdict } from '../../referee/judge';
import type { Mark } from '../../referee/marks';
import { hintsTaken } from '../../referee/table';
import type { KeyedQuestion } from '../../teaching/questions';
import { askMistake } from '../../teaching/questions';
import type { Round, WrittenRound } from '../../teaching/rounds';
import { tagged, taskOf } from '../../teaching/rounds';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import { known } from '../change';
import type { Classroom } from '../classroom';
import { catchesIn } from '../homework/chores';
import type { Homework } from '../homework/homework';
import { roundNumbered, taskInTurn } from '../homework/homework';
import { continuation } from '../lecture/faults';
import { closeRun } from '../lecture/laying';
import type { Doing, Lecture, Table, TableRun } from '../lecture/lecture';
import { shownTable, tablesOf } from '../lecture/lecture';
import { entryInUse } from '../people/students';
import type { ReplySetUp } from '../tasks';
import type { PlayTask, Traitor } from '../tasks/play/play';
import { tableOf } from '../tasks/play/play';
import type { evolve } from './evolve';
import type { Opened, RoomEvent } from './entry';

/** A round of any sort, with an algorithm and a mode even where it has no use for them. */
interface Plan {
  lesson?: string;
  scenario?: Scenario;
  puzzle?: string;
  question?: string;
  choices?: string[];
  answer?: string;
  questions?: string[];
  algorithm?: string;
  mode: Mode;
  vary?: boolean;
  closedBook?: boolean;
}

interface TableSetup {
  number: number;
  run: string;
  scenario: Scenario;
  rules?: number;
  x?: number;
  extra?: true;
  seats: [StudentId, ProcessId][];
  watchers: StudentId[];
  traitor?: Traitor;
  /** The saboteur, who played the network in the lesson `break-it`. */
  network?: { student: StudentId };
  circlingAfter?: number;
  patience?: number;
}

type OldSettings = Partial<Settings> & { seating?: 'even' | 'chosen' | 'seminar' };
type OldCourse = { title: string; rounds: Plan[] };
type OldMove = { move: Move; verdict: Verdict; bot?: true };

type Act =
  | {
      type: 'begun';
      student: StudentId;
      round: number;
      setUp?: {
        scenario: Scenario;
        rules: number;
        seat?: ProcessId;
        traitor?: Traitor;
        inputs: number;
      };
      questions: KeyedQuestion[];
      predictions: number;
    }
  | ({ type: 'moved' } & OldMove)
  | { type: 'replied'; reply: unknown; mark?: Mark }
  | { type: 'hinted'; input: number; stage: number }
  | { type: 'solved'; solution: unknown; cost: number }
  | { type: 'played' | 'given-up' };

type AtTable = { table: number } & (
  | ({ type: 'moved'; excused?: true } & OldMove)
  | { type: 'faulted'; fault: Fault }
  | { type: 'hinted'; process: ProcessId; input: number; stage?: number }
  | { type: 'active' | 'shown' | 'taken-over' | 'reclaimed' | 'finishing' | 'stopped' }
  | { type: 'unmasked' | 'table-dropped' | 'guessed' | 'reading' }
  | { type: 'run-continued'; run: string }
  | { type: 'accused'; student: StudentId; step: number | null }
  | { type: 'seated'; student: StudentId; process?: ProcessId }
);

type InLecture =
  | AtTable
  | { type: 'planned'; plan: Plan }
  | { type: 'course-set'; course: OldCourse; upcoming: number }
  | { type: 'round-started'; plan: Plan; tables: TableSetup[] }
  | { type: 'run-started'; plan: Plan; setup: TableSetup; from?: { run: string; steps: number } }
  | { type: 'round-closed' }
  | { type: 'stepped'; step: string }
  | { type: 'projected'; projector: { names?: boolean } }
  | { type: 'predictions-asked'; open: boolean }
  | { type: 'prediction-set'; subject: string; questions: KeyedQuestion[] }
  | { type: 'predicted'; student: StudentId; prediction: { winner: string; messages: number } }
  | { type: 'hall-asked'; question: KeyedQuestion; rules: number }
  | { type: 'poll-moved'; move: 'group' | 'revote' | 'reveal' | 'following' | 'close' }
  | { type: 'replied'; student: StudentId; index: number; reply: unknown }
  | { type: 'solved'; student: StudentId; solution: unknown; cost: number };

type OldEvent =
  | InLecture
  | { type: 'attempted'; run: string; date: number; acts: Act[] }
  | { type: 'configured'; settings: OldSettings }
  | { type: 'renamed'; student: StudentId; name: string; studentNumber?: string; own?: true }
  | { type: 'removed'; student: StudentId; own?: true }
  | { type: 'given-back'; student: StudentId; device: StudentId; excused?: true }
  | { type: 'separated'; student: StudentId }
  | {
      type: 'joined' | 'restored' | 'table-chosen' | 'exempted' | 'paused' | 'held' | 'class-moved';
    }
  | { type: 'round-counted' | 'deadline-set' | 'roster-set' | 'roster-column-chosen' };

type OldOpened = Pick<Opened, 'type' | 'code' | 'teacherHash' | 'projectorHash'> & {
  format: number;
  plan: Plan;
  course?: OldCourse;
  seed?: number;
  homework?: HomeworkTerms;
  settings: OldSettings;
};

export interface Format1Entry {
  at: number;
  events: (OldEvent | OldOpened)[];
  by?: 'teacher' | StudentId;
  id?: string;
  reply?: Receipt;
}

type Events = Generator<RoomEvent>;

/** A prediction of the winner by rank. */
const RANKS = ['highest', 'second', 'lower', 'none'];

const STEPS: Record<string, Doing | undefined> = {
  hunt: { at: 'talk', turn: 1 },
  unmask: { at: 'reveal' },
  summary: { at: 'summary' },
  discuss: { at: 'discuss' },
  answer: { at: 'model-answer' },
};

/** `played` is the scenario of one of its tables, once it has been played. */
function roundOf({ algorithm, mode, ...plan }: Plan, played?: Scenario): Round {
  if (plan.lesson === 'break-it') {
    const title = 'Break it';
    return tagged(played ? { title, scenario: played, mode } : { puzzle: 'lasting-split' });
  }
  if (!plan.lesson && !plan.scenario) return tagged(plan as WrittenRound);
  return tagged({ vary: false, ...plan, mode, ...(plan.lesson && { algorithm }) } as WrittenRound);
}

function courseOf({ title, rounds }: OldCourse): Opened['course'] {
  return { title, rounds: rounds.map((plan) => roundOf(plan)) };
}

function settingsOf({ seating, ...settings }: OldSettings): Partial<Settings> {
  return seating ? { ...settings, seminar: seating === 'seminar' } : settings;
}

/** What a prediction was filed under. */
function subjectOf(round: Round | undefined): string {
  if (round?.kind !== 'election') return '';
  return JSON.stringify([round.scenario ?? [round.lesson, round.algorithm], round.questions]);
}

function* inAttempt(homework: Homework, attempt: string, act: Act): Events {
  if (act.type === 'begun') {
    const { student, round, setUp, questions, predictions } = act;
    const given = roundNumbered(homework, round);
    const tasks = questions.map((keyed): ReplySetUp => ({
      kind: 'question',
      keyed,
      rules: setUp?.rules,
    }));
    const begun = { type: 'attempt-begun', attempt, student, round } as const;
    if (!setUp)
      return yield { ...begun, tasks: tasks.length > 0 ? tasks : [taskOf(given) as ReplySetUp] };
    const { scenario, rules, seat, inputs: markedInputs } = setUp;
    const { mode, closedBook, lesson } = detailsOf(given as ElectionRound);
    const own = seat === undefined ? scenario.processes : [seat];
    const seats = own.map((id): [StudentId, ProcessId] => [student, id]);
    const traitor = setUp.traitor && { ...setUp.traitor, chances: [] };
    const play = {
      scenario,
      rules,
      mode,
      lesson: lesson?.id,
      closedBook,
      seats,
      traitor,
      markedInputs,
    };
    const [before, after] = [tasks.slice(0, predictions), tasks.slice(predictions)];
    return yield { ...begun, tasks: [...before, { kind: 'play', ...play }, ...after] };
  }
  const open = known(homework.attempts, attempt);
  const { student } = open;
  const play = open.work?.play as PlayTask;
  const replied = { type: 'replied', task: taskInTurn(open)?.id ?? '', student } as const;
  switch (act.type) {
    case 'moved':
      return yield { ...act, task: attempt, player: act.bot ? undefined : student };
    case 'hinted':
      return yield { ...act, task: attempt, process: play.scenario.processes[0] as ProcessId };
    case 'replied':
      return yield { ...act, ...replied };
    case 'solved':
      return yield { ...replied, reply: { solution: act.solution, cost: act.cost }, mark: 'right' };
    case 'given-up':
      return yield { type: 'given-up', attempt };
    case 'played': {
      const catches = catchesIn(homework, play);
      const hunt = catches && askMistake(tableOf(play).run);
      if (hunt && catches.length > 0) hunt.key.right = catches;
      return yield { type: 'played', attempt, hunt };
    }
  }
}

function* atTable(lecture: Lecture, event: AtTable): Events {
  const round = lecture.rounds.length;
  const table: Table = known(lecture.rounds[round - 1]?.tables, event.table);
  const { run } = table;
  const task = run.id;
  switch (event.type) {
    case 'moved': {
      const { move, verdict, bot } = event;
      const student = lecture.everyone.get(run.seats.get(move.process)?.student ?? 0);
      const player = student && entryInUse(student).id;
      const missed = (bot && !event.excused) || undefined;
      yield { type: 'moved', task, move, verdict, bot, player, missed };
      return yield* openHunt(run);
    }
    case 'hinted':
      return yield {
        ...event,
        task,
        stage: event.stage ?? hintsTaken(tableOf(run), event.input) + 1,
      };
    case 'finishing':
      return yield { type: 'hurried', task };
    case 'stopped':
    case 'unmasked':
      return yield* closeRun(run);
    case 'table-dropped':
      yield* closeRun(run);
      return yield { type: 'table-dropped', round, table: event.table };
    case 'run-continued':
      return yield continuation(table, event.run);
    case 'accused':
      yield* openHunt(run);
      return yield {
        type: 'replied',
        task: `${task}.t0`,
        student: event.student,
        reply: event.step,
      };
    case 'seated':
      return yield { ...event, round };
    // A crashed student's guess and an open replay earned nothing, and were shown to nobody else.
    case 'guessed':
    case 'reading':
      return;
    default:
      return yield { ...event, task } as RoomEvent;
  }
}

function* openHunt(run: TableRun): Events {
  if (!run.isSecret || !run.ending || run.asked) return;
  yield { type: 'asked', run: run.id, talk: [askMistake(tableOf(run).run)], checks: [] };
}

function* laid(
  lecture: Lecture,
  plan: Plan,
  setup: TableSetup,
  from?: { run: string; steps: number },
): Events {
  const round = lecture.rounds.length;
  const { number: table, run, scenario, rules = 1, seats, traitor, x } = setup;
  const previous = lecture.rounds[round - 1]?.tables.get(table);
  if (previous) yield* closeRun(previous.run);
  const { lesson, mode, closedBook } = plan;
  const markedInputs = from || setup.extra ? 0 : undefined;
  const circlingAfter = setup.circlingAfter ?? setup.patience;
  const given = lecture.rounds[round - 1];
  const isOwn = lesson !== 'break-it' && lesson !== (given?.round as ElectionRound).lesson;
  yield {
    type: 'run-laid',
    ...{ run, round, table, x },
    setUp: {
      kind: 'play',
      scenario,
      rules,
      mode,
      lesson,
      closedBook,
      seats,
      traitor,
      markedInputs,
      circlingAfter,
    },
    watchers: setup.watchers.concat(setup.network?.student ?? []),
    own: isOwn
      ? { election: roundOf(plan, scenario) as ElectionRound, courseIndex: -1 }
      : undefined,
    from: from && { origin: 'play-on', ...from },
    isSecret: traitor !== undefined,
  };
}

/** One for each log, since its polls refer to what earlier entries set. */
export class Format1 {
  #tasks = 0;
  /** The tasks that predict the coming round, by their subject. */
  readonly #predictions = new Map<string, string[]>();
  #isPredicting = false;

  opening({ events: [first] }: Format1Entry): Opened | undefined {
    if (first?.type !== 'opened' || first.format !== 1) return undefined;
    const { type, code, teacherHash, projectorHash, plan, homework } = first;
    return {
      ...{ type, code, teacherHash, projectorHash, homework },
      course: courseOf(first.course ?? { title: '', rounds: [plan] }),
      seed: first.seed ?? derivedSeed(...Array.from(teacherHash, (letter) => letter.charCodeAt(0))),
      rounding: 'nearest',
      settings: { showNames: false, ...settingsOf(first.settings) } as Settings,
    };
  }

  entry(
    { at, events, by, id, reply }: Format1Entry,
    room: Classroom,
  ): Parameters<typeof evolve>[1] {
    const date = events[0]?.type === 'attempted' ? events[0].date : undefined;
    return { at, date, by, id, receipt: reply, events: this.#upgraded(events as OldEvent[], room) };
  }

  *#upgraded(events: OldEvent[], room: Classroom): Events {
    for (const event of events) {
      switch (event.type) {
        case 'attempted':
          for (const act of event.acts) yield* inAttempt(room as Homework, event.run, act);
          break;
        case 'configured':
          yield { type: 'configured', settings: settingsOf(event.settings) };
          break;
        case 'renamed': {
          const { studentNumber = known(room.everyone, event.student).studentNumber } = event;
          yield {
            ...event,
            studentNumber: studentNumber || undefined,
            byTeacher: !event.own || undefined,
          };
          break;
        }
        case 'removed':
          yield { ...event, status: event.own ? 'left' : 'removed' };
          break;
        case 'given-back':
          yield { ...event, type: 'merged', excuses: event.excused, byAge: true };
          break;
        case 'separated':
          yield { ...event, device: known(room.everyone, event.student).merged.at(-1)?.id ?? 0 };
          break;
        default:
          yield* this.#inLecture(room as Lecture, event as InLecture);
      }
    }
  }

  *#setTask(round: number, setUp: ReplySetUp): Generator<RoomEvent, string> {
    const task = `format-1-task-${++this.#tasks}`;
    yield { type: 'task-set', task, round, setUp };
    return task;
  }

  *#predict(lecture: Lecture, subject: string, questions: KeyedQuestion[]): Events {
    const tasks: string[] = [];
    for (const keyed of questions) {
      tasks.push(yield* this.#setTask(lecture.rounds.length + 1, { kind: 'question', keyed }));
    }
    this.#predictions.set(subject, tasks);
  }

  *#startRound(lecture: Lecture, plan: Plan, tables: TableSetup[]): Events {
    for (const { run } of tablesOf(lecture)) yield* closeRun(run);
    const given = roundOf(plan, tables[0]?.scenario);
    const courseIndex = Math.min(lecture.upcoming, lecture.course.rounds.length - 1);
    yield { type: 'round-begun', round: given, courseIndex };
    const round = lecture.rounds.length;
    for (const setup of tables) yield* laid(lecture, plan, setup);
    const setUp = taskOf(given);
    const task = setUp && (yield* this.#setTask(round, setUp));
    const asks: Doing | undefined = task
      ? given.kind === 'puzzle'
        ? { at: 'puzzle', task }
        : { at: 'ask', task, stage: 'voting' }
      : undefined;
    yield {
      type: 'phase-set',
      phase: { ...(asks ?? { at: 'play', turn: 1 }), round },
      beginsRun: true,
    };
    this.#predictions.clear();
    this.#isPredicting = false;
  }

  *#movePoll({ phase }: Lecture, move: string, tasks: Lecture['tasks']): Events {
    if (phase.at !== 'ask') return;
    const stage = ({ group: 'grouped', reveal: 'revealed' } as Record<string, VoteStage>)[move];
    if (stage) yield { type: 'phase-set', phase: { ...phase, stage } };
    if (move === 'close' && phase.over) yield { type: 'phase-set', phase: phase.over };
    if (move !== 'revote') return;
    const { keyed, rules, round } = known(tasks, phase.task) as ReplySetUp & {
      kind: 'question';
      round: number;
    };
    const task = yield* this.#setTask(round, { kind: 'question', keyed, rules });
    yield { type: 'phase-set', phase: { ...phase, task, stage: 'voting', before: phase.task } };
  }

  *#inLecture(lecture: Lecture, event: InLecture): Events {
    const { phase, course, upcoming } = lecture;
    switch (event.type) {
      case 'planned': {
        const rounds = [...course.rounds];
        rounds[upcoming] = roundOf(event.plan);
        return yield { type: 'course-set', course: { ...course, rounds }, upcoming };
      }
      case 'course-set':
        return yield { ...event, course: courseOf(event.course) };
      case 'round-started':
        return yield* this.#startRound(lecture, event.plan, event.tables);
      case 'run-started':
        return yield* laid(lecture, event.plan, event.setup, event.from);
      case 'round-closed':
        for (const { run } of tablesOf(lecture)) yield* closeRun(run);
        if (phase.at === 'puzzle')
          yield { type: 'phase-set', phase: { ...phase, at: 'solution', position: 1 } };
        yield { type: 'paused', paused: false };
        return yield { type: 'held', reason: null };
      case 'stepped': {
        const run = shownTable(lecture)?.run.id;
        const doing =
          event.step === 'debrief' && run
            ? ({ at: 'replay', run, position: 1 } as const)
            : STEPS[event.step];
        if (doing && run)
          yield { type: 'phase-set', phase: { ...doing, round: phase.round }, beginsRun: true };
        return;
      }
      case 'projected': {
        const { names: showNames } = event.projector;
        return showNames === undefined
          ? undefined
          : yield { type: 'configured', settings: { showNames } };
      }
      case 'predictions-asked':
        this.#isPredicting = event.open;
        return;
      case 'prediction-set':
        return yield* this.#predict(lecture, event.subject, event.questions);
      case 'predicted': {
        const key = { right: [], runs: [] };
        if (!this.#predictions.has('ranks')) {
          yield* this.#predict(lecture, 'ranks', [
            { question: { kind: 'choice', text: 'winner', choices: RANKS }, key },
            { question: { kind: 'recall', about: 'messages', algorithm: '', processes: [] }, key },
          ]);
        }
        const replies = [RANKS.indexOf(event.prediction.winner), event.prediction.messages];
        for (const [index, task] of known(this.#predictions, 'ranks').entries()) {
          yield { type: 'replied', task, student: event.student, reply: replies[index] };
        }
        return;
      }
      case 'hall-asked': {
        const setUp = { kind: 'question', keyed: event.question, rules: event.rules } as const;
        const task = yield* this.#setTask(phase.round, setUp);
        return yield {
          type: 'phase-set',
          phase: { at: 'ask', task, stage: 'voting', round: phase.round, over: phase },
        };
      }
      case 'poll-moved':
        return yield* this.#movePoll(lecture, event.move, lecture.tasks);
      case 'replied': {
        const planned = course.rounds[Math.min(upcoming, course.rounds.length - 1)];
        const predicted =
          this.#isPredicting && !phase.over && this.#predictions.get(subjectOf(planned));
        const task = predicted ? predicted[event.index] : phase.at === 'ask' && phase.task;
        return task
          ? yield { type: 'replied', task, student: event.student, reply: event.reply }
          : undefined;
      }
      case 'solved': {
        const { student, solution, cost } = event;
        const { task = '' } = (lecture.rounds.at(-1)?.opening ?? {}) as { task?: string };
        return yield { type: 'replied', task, student, reply: { solution, cost } };
      }
      default:
        // What is left, other than a table's events, has the shape that it had.
        if ('table' in event && `${event.type}` !== 'table-chosen') yield* atTable(lecture, event);
        else yield event as RoomEvent;
    }
  }
}
