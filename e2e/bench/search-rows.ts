// Rounds whose set-ups take a search, begun while a second room plays.
import type { CourseFile } from '../../shared/teaching/course/course';
import { READY_COURSES, readyCourse } from '../../shared/teaching/course/ready';
import { LESSONS } from '../../shared/teaching/lessons';
import type { WrittenRound } from '../../shared/teaching/rounds';
import { written } from '../../shared/teaching/rounds';
import { COURSE_LIMITS } from '../../shared/teaching/rounds/limits';
import { TEXTBOOKS } from '../../shared/teaching/textbooks';
import { bareWire } from '../support/bare-wire';
import { HomeworkStudent } from '../support/homework-student';
import { costliestScenario } from '../support/plans';
import { startServer } from '../support/server';
import { closeAll, createRoom, hostRoom, joinStudents } from '../support/socket-client';
import { startBystanders } from './bystanders';
import { dueTomorrow } from './finished-homework';
import type { Figure } from './report';
import { formatNumber as n, note } from './report';
import type { Options, Rows } from './rows';
import { LECTURE } from './rows';
import { msToDo, percentile } from './statistics';

const RUSH = 500;
const TRAITOR_LESSONS = ['coordinator-crashed', 'ring-several-starters', 'raft-first-election'];

/** The ready courses' elections in every textbook's variant, and each lesson that they leave out. */
function readyRounds(): (WrittenRound & { lesson?: string })[] {
  const inCourses = TEXTBOOKS.flatMap((textbook) =>
    READY_COURSES.flatMap((course) => readyCourse(course, textbook).rounds),
  ).filter((round) => round.kind === 'election');
  const distinct = new Map(inCourses.map((round) => [JSON.stringify(round), written(round)]));
  const others = LESSONS.filter(({ id }) => !inCourses.some(({ lesson }) => lesson === id));
  return [...distinct.values(), ...others.map(({ id }) => ({ lesson: id }))];
}

/** In a new room, where nothing has been worked out yet: from connecting to the last first task. */
async function msToBegin(url: string, round: WrittenRound, size: number): Promise<number> {
  const course = { title: 'Rush', rounds: [round] };
  const { code } = await createRoom(url, { course, homework: { due: dueTomorrow() } });
  const students: HomeworkStudent[] = [];
  async function begin(index: number): Promise<void> {
    const student = new HomeworkStudent({ url, code }, undefined, bareWire);
    students.push(student);
    await student.join(`Student ${index}`, `${index + 1}`);
    await student.must({ type: 'begin', round: 1, attempt: 1 });
    await student.turnIn(1);
  }
  const ms = await msToDo(() => Promise.all(Array.from({ length: size }, (_, at) => begin(at))));
  closeAll(...students);
  return ms;
}

async function startTraitorRounds(url: string, size: number): Promise<void> {
  for (const lesson of TRAITOR_LESSONS) {
    const teacher = await hostRoom(url, { lesson, traitor: true, vary: true }, {}, bareWire);
    const students = await joinStudents(teacher, size, { dial: bareWire });
    note(`${lesson} with a traitor starts in ${n(await msToDo(() => teacher.start()))} ms`);
    closeAll(teacher, ...students);
  }
}

function costliestCourse(): CourseFile {
  const rounds = Array.from({ length: COURSE_LIMITS.rounds }, (_, index) => ({
    scenario: { ...costliestScenario(), delay: 1 + index },
  }));
  return { title: 'Costly', rounds };
}

export async function searches({ scale }: Options): Promise<Rows> {
  const [rush, hall] = [Math.round(RUSH * scale), Math.round(LECTURE * scale)];
  const server = await startServer();
  const bystanders = await startBystanders(server.url);
  const rushes: { name: string; ms: number; p99: number }[] = [];
  for (const round of readyRounds()) {
    let ms = 0;
    const waits = await bystanders.during(async () => {
      ms = await msToBegin(server.url, round, rush);
    });
    const p99 = percentile(waits, 0.99);
    rushes.push({ name: `${round.lesson}`, ms, p99 });
    note(`${JSON.stringify(round)}: ${n(ms)} ms; the second room's p99 ${n(p99)} ms`);
  }
  const atStart = await bystanders.during(() => startTraitorRounds(server.url, hall));
  const course = costliestCourse();
  const atOpening = await bystanders.during(() => createRoom(server.url, { course }));
  await bystanders.close();
  await server.stop();

  const worst = (figure: 'ms' | 'p99'): Pick<Figure, 'value' | 'detail'> => {
    const round = rushes.reduce((a, b) => (b[figure] > a[figure] ? b : a));
    return { value: round[figure], detail: `the worst of ${rushes.length} rounds: ${round.name}` };
  };
  const wait = { unit: ' ms', target: { under: 100 } };
  const figures: Figure[] = [
    {
      key: 'rushMs',
      label: `${rush} students join and begin a ready round of homework`,
      ...worst('ms'),
      unit: ' ms',
      target: { under: 5_000 },
    },
    { key: 'p99BesideRushMs', label: 'p99 in a second room meanwhile', ...worst('p99'), ...wait },
    {
      key: 'p99BesideTraitorMs',
      label: `p99 in a second room while ${hall} students start traitor rounds`,
      value: percentile(atStart, 0.99),
      ...wait,
    },
    {
      key: 'p99BesideOpeningMs',
      label: 'p99 in a second room while the costliest course is checked',
      value: percentile(atOpening, 0.99),
      ...wait,
    },
  ];
  return { figures };
}
