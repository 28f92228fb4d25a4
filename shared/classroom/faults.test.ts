import { expect, test } from 'vitest';
import { ALGORITHMS } from '../algorithms';
import { runFileOf } from '.';
import { LIMITS } from '../model/limits';
import { parseRunFile } from '../model/schema';
import { LESSONS } from '../teaching/lessons';
import { TestRoom, refusal, startedTable } from './testing/test-room';

const fault = (hall, what, table) => hall.teacher({ type: 'fault', table, fault: what });

test('crashing the leader begins a new run at every quiet table, until the round is closed', () => {
  const hall = new TestRoom();
  hall.join(10);
  hall.start();
  hall.playOut();
  fault(hall, { crashLeader: {} });
  expect(hall.console().tables.map(({ status }) => status)).toEqual(['playing', 'playing']);
  hall.playOut();
  for (const device of ['s1', 's6']) expect(hall.view(device).table.ending.leader).toBe(4);
  hall.teacher({ type: 'close-round' });
  expect(refusal(hall, () => fault(hall, { recover: 5 }))).toBe('no-round');
});

test('a plain crash of the leader also has someone notice; the teacher may say who', () => {
  const hall = startedTable();
  const lastSteps = () => runFileOf(hall.room, hall.view('s1').table.run, true).steps.slice(-2);
  hall.playOut();
  fault(hall, { crash: 5 });
  expect(lastSteps()).toEqual([{ crash: 5 }, { start: expect.any(Number) }]);
  hall.playOut();
  fault(hall, { crashLeader: { notices: 2 } }, 1);
  expect(lastSteps()).toEqual([{ crash: 4 }, { start: 2 }]);
  expect(refusal(hall, () => fault(hall, { crash: 99 }))).toBe('unknown-id');
});

test('a leader may crash with nobody noticing', () => {
  const hall = startedTable();
  hall.playOut();
  fault(hall, { crash: 5, unnoticed: true });
  const { steps } = runFileOf(hall.room, hall.view('s1').table.run, true);
  expect(steps.at(-1)).toStrictEqual({ crash: 5 });
  expect(hall.console().tables).toMatchObject([{ status: 'over', outcome: 'wrong-leader' }]);
  expect(refusal(hall, () => fault(hall, { crash: 99, unnoticed: true }))).toBe('unknown-id');
});

test('a crashed student guesses and watches, unless the lesson will recover them', () => {
  const scenario = {
    down: [5, 6],
    events: [
      { at: 0, start: 1 },
      { at: 30, recover: 5 },
    ],
  };
  const hall = startedTable({ scenario });
  fault(hall, { crash: 3 });
  expect(hall.view('s5')).toMatchObject({ seat: { up: false }, scene: null });
  expect(hall.view('s3').scene.nodes.filter(({ down }) => down)).toHaveLength(3);
  const guess = { type: 'guess-winner', run: hall.view('s3').table.run, winner: 'second' };
  hall.student('s3', guess);
  expect(refusal(hall, () => hall.student('s2', guess))).toBe('not-now');
  hall.playOut();
  expect(hall.view('s3').table).toMatchObject({ guess: 'second', winner: 'second' });
});

test('playing on starts a new run from that step, keeps the old one, and earns no marks', () => {
  const hall = startedTable({ mode: 'consequences' });
  const { run } = hall.view('s1').table;
  const playOn = () => hall.student('s2', { type: 'play-on', run, steps: 1 });
  hall.move('s1');
  expect(refusal(hall, playOn)).toBe('not-now');
  hall.move('s5', { sends: [] });
  hall.playOut();
  const before = { file: runFileOf(hall.room, run, false), record: hall.view('s5').record };

  playOn();
  expect(hall.view('s5').seat).toMatchObject({ id: 5, inputs: [{ from: 1 }] });
  expect(refusal(hall, playOn)).toBe('not-offered');
  hall.playOut();
  expect(hall.view('s1').table.ending).toMatchObject({ outcome: 'elected', total: 29 });
  expect({ file: runFileOf(hall.room, run, false), record: hall.view('s5').record }).toEqual(
    before,
  );
});

test('a table that plays on leaves the lecturer’s replay on the projector', () => {
  const hall = new TestRoom();
  hall.join(10);
  hall.start();
  hall.playOut();
  const playOn = (device) =>
    hall.student(device, { type: 'play-on', run: hall.view(device).table.run, steps: 0 });
  const before = hall.projector();

  playOn(hall.deviceAt(1, 2));
  expect(hall.projector()).toMatchObject({ show: 'replay', focus: before.focus });
  playOn(hall.deviceAt(1, 1));
  expect(hall.projector()).toMatchObject({ show: 'replay', focus: { run: before.focus.run } });
  hall.teacher({ type: 'projector', projector: { run: null } });
  expect(hall.projector().show).toBe('live');
});

test('a latecomer takes the seat of a process that the teacher has recovered', () => {
  const hall = startedTable();
  fault(hall, { recover: 6 });
  const [latecomer] = hall.join(1);
  expect(hall.view(latecomer).seat).toMatchObject({ id: 6, inputs: [{ type: 'recover' }] });
});

test('the hall’s summary counts the processes that began, though one crashed later', () => {
  const hall = startedTable();
  fault(hall, { crash: 3 });
  hall.playOut();
  const { summary } = hall.teacher({ type: 'summary' });
  expect(summary.counts).toMatchObject([{ size: { all: 6, live: 5 } }]);
});

test('a scenario in which nobody could sit is refused', () => {
  const hall = new TestRoom();
  const scenario = { algorithm: 'bully', processes: [1, 2], down: [1, 2] };
  const plan = () => hall.teacher({ type: 'plan', plan: { scenario } });
  expect(refusal(hall, plan)).toBe('invalid-scenario');
});

test('in a lab a table goes through the course by itself, while another stays', () => {
  const hall = new TestRoom();
  hall.join(10);
  hall.start();
  hall.playOut();
  const goOn = () => hall.student('s1', { type: 'next-lesson', run: hall.view('s1').table.run });
  expect(refusal(hall, goOn)).toBe('not-now');
  hall.configure({ selfPaced: true });
  const played = [hall.view('s1').table.lesson.id];
  while (hall.view('s1').table.nextLesson) {
    goOn();
    played.push(hall.view('s1').table.lesson.id);
    hall.playOut();
  }
  const forTables = LESSONS.filter(({ staging }) => !staging);
  expect(played).toEqual(forTables.map(({ id }) => id));
  expect(hall.view('s6').table.lesson.id).toBe('coordinator-crashed');
});

test('the longest list that a student can send grows into a run file that opens again', () => {
  const hall = startedTable({ mode: 'consequences', scenario: { algorithm: 'ring-list' } });
  const send = (length) =>
    hall.move('s1', { sends: [{ to: 'next', kind: 'election', ids: Array(length).fill(1) }] });
  expect(refusal(hall, () => send(1_000))).toBe('impossible-answer');
  send(LIMITS.repeatsOnList + 1);
  hall.playOut();
  const file = runFileOf(hall.room, hall.view('s1').table.run, false);
  expect(parseRunFile(file, ALGORITHMS).steps).toHaveLength(11);
  expect(hall.console().tables).toMatchObject([{ outcome: 'elected', mistakes: 1 }]);
});
