import { POOL_SIZE } from '../teaching/prepare';
import type { Classroom } from './classroom';
import type { Job } from './context';
import { READ_COURSE } from './courses';
import { orderOf } from './homework/decide';
import { VARIATION } from './homework/play';
import { CURVE, orderFor, TABLE_SET_UP } from './lecture/laying';
import { TRAITOR_MOVE } from './tasks/play/decide';

const JOBS: Job[] = [READ_COURSE, TABLE_SET_UP, CURVE, VARIATION, TRAITOR_MOVE];

/** The text that a worker is sent. Jobs with the same text have the same result. */
export function jobText<Input>({ name }: Job<Input>, input: Input): string {
  return JSON.stringify([name, input]);
}

/** What a worker does with it. The result is JSON with the job's `output`, if it has any. */
export function workOn(text: string): string {
  const [name, input] = JSON.parse(text) as [string, never];
  return JSON.stringify({ output: (JOBS.find((job) => job.name === name) as Job).work(input) });
}

/** The set-ups that the room is likely to want next, so that they can be worked out beforehand. */
export function jobsAhead(room: Classroom): string[] {
  const pool = Array.from({ length: POOL_SIZE }, (_, index) => index);
  if (room.kind === 'homework') {
    const elections = room.rounds.filter(({ round }) => round.kind === 'election');
    return elections.flatMap(({ number }) =>
      pool.map((index) => jobText(VARIATION, orderOf(room, number, index))),
    );
  }
  const election = room.course.rounds[room.upcoming];
  if (election?.kind !== 'election') return [];
  const laying = { round: room.rounds.length + 1, students: [], election, turn: 1 };
  const tables = pool.slice(0, Math.ceil(room.students.size / room.settings.tableSize));
  return tables.map((index) => jobText(TABLE_SET_UP, orderFor(room, { ...laying, index })));
}
