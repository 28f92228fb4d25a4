import { expect, test } from 'vitest';
import { cause, played, playOn, SOLUTIONS } from '../teaching/puzzles/testing/solutions';
import { refusal, TestRoom } from './testing/test-room';

const AT_PAR = played('dead-leader', ...SOLUTIONS['dead-leader']).steps;
const OVER_PAR = played('dead-leader', playOn, cause({ crash: 1 }), cause({ crash: 3 })).steps;

function started(plan = { puzzle: 'dead-leader' }) {
  const hall = new TestRoom(plan);
  hall.join(2);
  hall.start();
  const solve = (device, solution, round = 1) =>
    hall.student(device, { type: 'solve', round, solution });
  return { hall, solve };
}

test('each student’s best solution is kept, through a worse one and a restart', () => {
  const { hall, solve } = started();
  hall.join(1);
  solve('s1', OVER_PAR);
  solve('s3', OVER_PAR);
  solve('s3', AT_PAR);
  solve('s3', OVER_PAR);
  hall.wait(600_000);
  hall.restart();

  expect(['s1', 's2', 's3'].map((one) => hall.view(one).puzzle.cost)).toEqual([2, undefined, 1]);
  expect(hall.console().round.over).toBe(false);
  expect(hall.console().puzzle.solvers).toEqual([
    { name: hall.view('s3').name, cost: 1 },
    { name: hall.view('s1').name, cost: 2 },
  ]);
  expect(hall.projector().puzzle).toEqual({
    id: 'dead-leader',
    solvers: [{ cost: 1 }, { cost: 2 }],
  });

  hall.teacher({ type: 'next', after: hall.console().lecture.taken });
  expect(hall.projector()).toMatchObject({ show: 'replay', puzzle: { solution: AT_PAR } });
  expect(refusal(hall, () => solve('s2', AT_PAR))).toBe('not-now');
});

test('the server plays a solution again, and refuses what is none', () => {
  const { hall, solve } = started();
  const notAllowed = [{ lose: { from: 2, to: 3 } }, ...AT_PAR];
  for (const solution of [[], AT_PAR.slice(0, -1), [{ crash: 3 }], notAllowed, 'impossible']) {
    expect(refusal(hall, () => solve('s1', solution))).toBe('invalid-command');
  }
  hall.start();
  expect(refusal(hall, () => solve('s1', AT_PAR, 1))).toBe('not-now');
  expect(hall.console().puzzle.solvers).toEqual([]);
});

test('a solution follows its student to another device, and out of the room', () => {
  const { hall, solve } = started({ puzzle: 'raft-one-term' });
  const [first, second] = hall.console().students;
  solve('s2', 'impossible');
  hall.drop('s1');
  hall.teacher({ type: 'give-back', student: first.id, device: second.id });
  expect(hall.console().puzzle.solvers).toEqual([{ name: first.name, cost: 0 }]);
  hall.teacher({ type: 'remove', student: first.id });
  expect(hall.console().puzzle.solvers).toEqual([]);
});

test('the released lesson break-it opens a puzzle, and tables come back after it', () => {
  const { hall } = started({ lesson: 'break-it', algorithm: 'bully-coulouris' });
  expect(hall.view('s1')).toMatchObject({ table: null, puzzle: { id: 'lasting-split' } });
  hall.teacher({ type: 'plan', plan: { lesson: 'coordinator-crashed' } });
  hall.start();
  expect(hall.view('s1')).toMatchObject({ table: { round: 2 }, puzzle: undefined });
});
