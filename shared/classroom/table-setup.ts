import { algorithmNamed } from '../algorithms';
import { derivedSeed } from '../model/random';
import { playableProcesses } from '../model/scenario';
import type { Plan, RunId } from '../protocol';
import type { TableSetup } from './log';
import { lessonOf } from './plans';
import type { Rehearsal } from './rehearsal';
import { drawnRehearsal, seedOfRound } from './rehearsal';
import type { Room, Student } from './room';
import { seatCount, takeSeats } from './seating';
import { drawTraitor } from './traitor';

export interface TableOrder {
  number: number;
  run: RunId;
  students: readonly Student[];
  /** The round's number. */
  round: number;
  /** How many runs the table has had in this round. */
  again?: number;
  /** With no other table to differ from, it plays a lesson's usual set-up, which is its best. */
  alone?: boolean;
}

/** Four times what a faultless or a textbook's worst run takes. */
function circlingAfter({ scenario, moves }: Rehearsal): number {
  const { worst } = algorithmNamed(scenario.algorithm).bounds(scenario);
  return 4 * Math.max(15, moves, worst?.messages ?? 0);
}

export function setUpTable(room: Room, plan: Plan, order: TableOrder): TableSetup {
  const { number, round, again = 0 } = order;
  // Every run rotates the ids.
  const turn = round - 1 + again;
  const lesson = lessonOf(plan);
  const students = [...order.students].sort((a, b) => a.id - b.id);
  const ids = students.map(({ id }) => id);
  const botsOnly = lesson?.staging === 'demonstration';
  const players = botsOnly ? 0 : ids.length;
  const rehearsal = drawnRehearsal(order.alone && lesson ? { ...plan, vary: false } : plan, {
    seed: seedOfRound(room, round),
    index: number - 1,
    again,
    seats: seatCount(plan, room.settings, players),
  });
  const { scenario, x } = rehearsal;
  const table = {
    number,
    run: order.run,
    scenario,
    x,
    rules: algorithmNamed(scenario.algorithm).version,
    circlingAfter: circlingAfter(rehearsal),
  };

  const processes = botsOnly ? [] : playableProcesses(scenario);
  // Where some must watch, they take turns.
  const first = ids.length > processes.length ? (turn * processes.length) % ids.length : 0;
  const queue = [...students.slice(first), ...students.slice(0, first)];
  const seats = takeSeats(queue.slice(0, processes.length), processes, turn);
  const seed = derivedSeed(seedOfRound(room, round), number, again);
  const traitor = plan.traitor ? drawTraitor(scenario, seats, seed) : undefined;
  return { ...table, seats, traitor, watchers: queue.slice(seats.length).map(({ id }) => id) };
}
