// The teacher's commands.
import { isObject } from '../../model/schema-parts';
import type { CommandIn, RunListing } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { Course } from '../../teaching/course/course';
import { askNext } from '../../teaching/questions';
import { headingOf } from '../../teaching/rounds';
import type { Ruling } from '../change';
import { ifChanged, known } from '../change';
import type { Context } from '../context';
import { readCourse } from '../courses';
import { couldBeSameStudent, requireStudent, studentsOf } from '../people/students';
import { tableOf } from '../tasks/play/play';
import type { QuestionTask } from '../tasks/question';
import { firstRun, hurry, phasesOf, pressToPhase } from './election';
import type { LectureEvent } from './events';
import { decideFault } from './faults';
import { chartInPlay } from './hall-tables';
import type { Doing, Lecture, Phase, Table, TableRun } from './lecture';
import { currentRound, isAnySecret, mainPhase, tablesOf, watchedTable } from './lecture';
import { nextPress, setTask, startRound } from './next';
import { phaseSet } from './press';
import { lastPosition } from './replays';
import { decideMoveStudent } from './seating';
import { callsOf } from './talk';

type Command<Type = string> = CommandIn<'leadLecture', Type>;

/** How far past faults, and moves that no textbook rules on, to look for a decision. */
const MOST_SKIPPED = 10;

function requireTables(lecture: Lecture, number?: number): Table[] {
  if (!currentRound(lecture)?.hasBegun) throw new RequestError('no-round');
  const tables = tablesOf(lecture).filter((table) => table.number === (number ?? table.number));
  if (tables.length === 0) throw new RequestError('unknown-table');
  return tables;
}

function requireFinished({ runs }: Lecture, id: string): TableRun {
  const run = runs.get(id);
  if (!run?.ending) throw new RequestError('unknown-run');
  if (run.isSecret) throw new RequestError('not-now');
  return run;
}

function changeInPlace(lecture: Lecture, changes: Partial<Phase>): LectureEvent[] {
  const phase = { ...lecture.phase, ...changes } as Phase;
  return ifChanged(lecture.phase, changes, { type: 'phase-set', phase, inPlace: true });
}

/** An aside takes the place of any other that is up. */
function aside(lecture: Lecture, doing: Doing, table = lecture.phase.table): LectureEvent[] {
  const wanted = { phase: { ...phaseSet(lecture, doing, mainPhase(lecture)).phase, table } };
  return ifChanged(lecture, wanted, { type: 'phase-set', ...wanted });
}

/** The table ends up on the projector: within a phase that shows one, or else as an aside. */
function showTable(lecture: Lecture, number: number): LectureEvent[] {
  const table = currentRound(lecture)?.tables.get(number);
  if (!table) throw new RequestError('unknown-table');
  const main = mainPhase(lecture);
  if (main.at === 'predict' || main.at === 'talk') throw new RequestError('not-now');
  const isReplayed = (phase: Phase): boolean => phase.at === 'replay' && phase.run === table.run.id;
  if (isReplayed(lecture.phase)) return [];
  const replay = { run: table.run.id, position: 1 };
  const hasAnswers = main.at === 'answers' && callsOf(firstRun(table)).length > 0;
  if (!hasAnswers && !['play', 'reveal', 'replay'].includes(main.at)) {
    requireFinished(lecture, replay.run);
    return aside(lecture, { at: 'replay', ...replay }, number);
  }
  const changes = { table: number, ...(main.at === 'replay' && !isReplayed(main) && replay) };
  if (lecture.phase.over) return [{ type: 'phase-set', phase: { ...main, ...changes } }];
  const isShown = main.at !== 'replay' && table === watchedTable(lecture) && !chartInPlay(lecture);
  return isShown ? [] : changeInPlace(lecture, changes);
}

/** A room that was opened on one round has no title, and needs none to be given more rounds. */
function courseFrom(sent: unknown, lecture: Lecture, context: Context): Course {
  const staysUntitled = lecture.course.title === '' && isObject(sent) && sent.title === '';
  if (!staysUntitled) return readCourse({ course: sent }, context);
  return { ...readCourse({ course: { ...sent, title: lecture.code } }, context), title: '' };
}

function askHall(lecture: Lecture, command: Command<'ask-hall'>, context: Context): LectureEvent[] {
  const play = requireFinished(lecture, command.run);
  // What the rule wanted at a step would point to the traitor.
  if (isAnySecret(lecture)) throw new RequestError('not-now');
  // A second click must not wipe the replies to the first.
  if (lecture.phase.at === 'ask') throw new RequestError('repeated');
  if (command.steps > ROOM_LIMITS.stepsBeforeQuestion) throw new RequestError('limit-reached');
  for (let step = command.steps; step < command.steps + MOST_SKIPPED; step += 1) {
    const keyed = askNext(tableOf(play).run, step);
    if (!keyed) continue;
    const set = setTask(
      lecture,
      play.round,
      { kind: 'question', keyed, rules: play.rules },
      context,
    );
    return [set, phaseSet(lecture, { at: 'ask', task: set.task, stage: 'voting' }, lecture.phase)];
  }
  throw new RequestError('nothing-to-ask');
}

function revote(lecture: Lecture, context: Context): LectureEvent[] {
  const { phase } = lecture;
  if (phase.at !== 'ask' || phase.stage !== 'grouped') throw new RequestError('not-now');
  const { keyed, rules, round } = known(lecture.tasks, phase.task) as QuestionTask;
  const set = setTask(lecture, round, { kind: 'question', keyed, rules }, context);
  const doing: Doing = { at: 'ask', task: set.task, stage: 'voting', before: phase.task };
  return [set, phaseSet(lecture, doing, phase.over)];
}

function listingOf({ id, round, tableNumber, election, origin, ending }: TableRun): RunListing {
  const { title } = headingOf(election);
  return { run: id, round, table: tableNumber, title, origin, outcome: ending?.outcome };
}

export function decideForLecturer(
  lecture: Lecture,
  command: Command,
  context: Context,
): Ruling<LectureEvent> {
  const { phase } = lecture;
  if ('after' in command && (command.after ?? lecture.presses) !== lecture.presses) {
    throw new RequestError('repeated');
  }
  switch (command.type) {
    case 'course': {
      const course =
        command.course === undefined ? undefined : courseFrom(command.course, lecture, context);
      const { length } = (course ?? lecture.course).rounds;
      const upcoming = Math.min(command.upcoming ?? lecture.upcoming, length);
      const wanted = { course: course ?? lecture.course, upcoming };
      return ifChanged(lecture, wanted, { type: 'course-set', course, upcoming });
    }
    case 'next': {
      const press = nextPress(lecture, command);
      if (!press) throw new RequestError('no-change');
      return press.events(context);
    }
    case 'back':
      if (lecture.history.length === 0) throw new RequestError('no-change');
      return [{ type: 'went-back' }];
    case 'start':
      return startRound(lecture, command.round, context);
    case 'go-to':
      requireTables(lecture);
      if (command.phase === 'predict' || !phasesOf(lecture).includes(command.phase)) {
        throw new RequestError('not-now');
      }
      return phase.at === command.phase ? [] : pressToPhase(lecture, command.phase).events(context);
    case 'seek':
      if (!('position' in phase)) throw new RequestError('not-now');
      return changeInPlace(lecture, {
        position: Math.min(command.position, lastPosition(lecture, phase)),
      });
    case 'revote':
      return revote(lecture, context);
    case 'show-table':
      return showTable(lecture, command.table);
    case 'show-secrets':
      if (phase.at !== 'play') throw new RequestError('not-now');
      if (command.shown === (phase.secrets ?? false)) return [];
      return changeInPlace(lecture, { secrets: command.shown });
    case 'project': {
      const { id: run } = requireFinished(lecture, command.run);
      const position = Math.min(command.position ?? 1, lastPosition(lecture, { run }));
      return aside(lecture, { at: 'replay', run, position });
    }
    case 'show':
      // The slips would point to the traitor.
      if (command.aside === 'slips' && isAnySecret(lecture)) throw new RequestError('not-now');
      return aside(lecture, { at: command.aside });
    case 'ask-hall':
      return askHall(lecture, command, context);
    case 'resume':
      return phase.over ? [{ type: 'phase-set', phase: phase.over }] : [];
    case 'pause': {
      const { paused } = command;
      const events = ifChanged<LectureEvent>(lecture, { paused }, { type: 'paused', paused });
      return lecture.hold && !paused ? [...events, { type: 'held', reason: null }] : events;
    }
    case 'finish':
      return hurry(lecture, requireTables(lecture, command.table));
    case 'fault':
      return decideFault(lecture, requireTables(lecture, command.table), command, context);
    case 'move-student':
      return decideMoveStudent(lecture, command);
    case 'exempt': {
      const { student, noClock } = command;
      const event = { type: 'exempted', student, noClock } as const;
      return ifChanged(requireStudent(lecture, student), { noClock }, event);
    }
    case 'devices': {
      const student = requireStudent(lecture, command.student);
      const devices = studentsOf(lecture).filter((device) => couldBeSameStudent(student, device));
      return { receipt: { devices: devices.map(({ id }) => id) } };
    }
    case 'runs': {
      const runs = [...lecture.runs.values()].filter((run) => run.tableNumber === command.table);
      return { receipt: { runs: runs.map(listingOf) } };
    }
    case 'move-class': {
      const { code } = command;
      if (code === lecture.code) throw new RequestError('no-change');
      return ifChanged(lecture, { movedTo: code }, { type: 'class-moved', code });
    }
  }
}
