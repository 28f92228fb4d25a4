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
import type { Bystanders } from './bystanders';
import { startBystanders } from './bystanders';
import { dueTomorrow } from './finished-homework';
import type { Figure } from './report';
import { formatNumber as n, note } from './report';
import type { Options, Rows } from './rows';
import { LECTURE } from './rows';
import { msToDo, percentile } from './statistics';

const RUSH = 500;
const WAIT_MS = 100;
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

interface Rush {
  name: string;
  /** From connecting to the last student's first task. */
  ms: number;
  /** The second room's waits while everyone connects and joins, and then while everyone begins. */
  joining: number[];
  beginning: number[];
}

/** In a new room, where nothing has been worked out yet. */
async function rushTo(
  url: string,
  round: WrittenRound & { lesson?: string },
  size: number,
  bystanders: Bystanders,
): Promise<Rush> {
  const course = { title: 'Rush', rounds: [round] };
  const { code } = await createRoom(url, { course, homework: { due: dueTomorrow() } });
  const students: HomeworkStudent[] = [];
  const join = (_: unknown, index: number): Promise<unknown> => {
    const student = new HomeworkStudent({ url, code }, undefined, bareWire);
    students.push(student);
    return student.join(`Student ${index}`, `${index + 1}`);
  };
  const begin = async (student: HomeworkStudent): Promise<void> => {
    await student.must({ type: 'begin', round: 1, attempt: 1 });
    await student.turnIn(1);
  };
  const startedAt = performance.now();
  const joining = await bystanders.during(() => Promise.all(Array.from({ length: size }, join)));
  const beginning = await bystanders.during(() => Promise.all(students.map(begin)));
  const ms = performance.now() - startedAt;
  closeAll(...students);
  note(
    `${JSON.stringify(round)}: ${n(ms)} ms; the second room waited ${n(Math.max(...beginning))} ms`,
  );
  return { name: `${round.lesson}`, ms, joining, beginning };
}

async function startTraitorRounds(
  url: string,
  size: number,
  bystanders: Bystanders,
): Promise<number[]> {
  const waits: number[] = [];
  for (const lesson of TRAITOR_LESSONS) {
    const teacher = await hostRoom(url, { lesson, traitor: true, vary: true }, {}, bareWire);
    const students = await joinStudents(teacher, size, { dial: bareWire });
    const start = async (): Promise<void> =>
      note(`${lesson} with a traitor starts in ${n(await msToDo(() => teacher.start()))} ms`);
    waits.push(...(await bystanders.during(start)));
    closeAll(teacher, ...students);
  }
  return waits;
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
  const rushes: Rush[] = [];
  for (const round of readyRounds()) rushes.push(await rushTo(server.url, round, rush, bystanders));
  const atStart = await startTraitorRounds(server.url, hall, bystanders);
  const course = costliestCourse();
  const atOpening = await bystanders.during(() => createRoom(server.url, { course }));
  await bystanders.close();
  await server.stop();

  const slowest = rushes.reduce((a, b) => (b.ms > a.ms ? b : a));
  const beside = (key: string, what: string, waits: number[], under?: number): Figure => ({
    key,
    label: `p99 in a second room while ${what}`,
    value: percentile(waits, 0.99),
    unit: ' ms',
    target: under === undefined ? undefined : { under },
    detail: `the longest of ${n(waits.length)} waits: ${n(Math.max(...waits))} ms`,
  });
  const waitsOf = (stage: 'joining' | 'beginning'): number[] => rushes.flatMap((one) => one[stage]);
  const figures: Figure[] = [
    {
      key: 'rushMs',
      label: `${rush} students join and begin a ready round of homework`,
      value: slowest.ms,
      unit: ' ms',
      target: { under: 5_000 },
      detail: `the slowest of ${rushes.length} rounds: ${slowest.name}`,
    },
    beside('p99BesideJoiningMs', 'they all connect and join at once', waitsOf('joining')),
    beside('p99BesideRushMs', 'they all begin at once', waitsOf('beginning'), WAIT_MS),
    beside('p99BesideTraitorMs', `${hall} students start traitor rounds`, atStart, WAIT_MS),
    beside('p99BesideOpeningMs', 'the costliest course is checked', atOpening, WAIT_MS),
  ];
  return { figures };
}
