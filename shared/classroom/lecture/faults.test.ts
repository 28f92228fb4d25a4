import { expect, test } from 'vitest';
import { FIVE_AND_A_DEAD_SIXTH, refusal, startedTable, TestRoom } from '../testing/test-room';

const lastSteps = (room, count) => room.runFile(room.runAt().id).steps.slice(-count);

function finishedTable() {
  const room = startedTable();
  room.playOut();
  return room;
}

test('a crash of the leader also has someone notice; the teacher may say who', () => {
  const room = finishedTable();
  room.fault({ crash: 5 });
  expect(lastSteps(room, 2)).toEqual([{ crash: 5 }, { start: expect.any(Number) }]);
  room.playOut();
  room.fault({ crashLeader: { notices: 2 } }, { table: 1 });
  expect(lastSteps(room, 2)).toEqual([{ crash: 4 }, { start: 2 }]);
  expect(refusal(room, () => room.fault({ crash: 99 }))).toBe('unknown-id');
});

test('a leader may crash with nobody noticing', () => {
  const room = finishedTable();
  room.fault({ crash: 5, unnoticed: true });
  expect(lastSteps(room, 1)).toStrictEqual([{ crash: 5 }]);
  expect(room.tables()).toMatchObject([{ status: 'over', outcome: 'wrong-leader' }]);
});

test('a fault that is sent three times crashes one process', () => {
  const room = finishedTable();
  const after = room.room.presses;
  const crash = () => room.fault({ crashLeader: {} }, { after });
  expect([1, 2, 3].map(() => refusal(room, crash))).toEqual(['accepted', 'repeated', 'repeated']);
});

test('a finished run keeps its file through a fault, which begins a new one', () => {
  const room = finishedTable();
  const { id: run } = room.runAt();
  const [before, { right }] = [room.runFile(run), room.results()[0].total];
  room.fault({ crashLeader: { notices: 1 } });
  room.playOut();
  room.restart();
  expect(room.runFile(run)).toEqual(before);
  expect(room.results()[0].total.right).toBeGreaterThan(right);
  expect(room.teacher({ type: 'runs', table: 1 }).runs).toMatchObject([
    { run, origin: 'start', outcome: 'elected' },
    { origin: 'fault', outcome: 'elected' },
  ]);
});

test('the leader is recovered at tables of mixed sizes, where that changes anything', () => {
  const room = new TestRoom();
  room.configure({ tableSize: 7 });
  room.joinAsTable(5);
  room.joinAsTable(7);
  room.configure({ tableSize: 5 });
  room.start();
  room.playOut();
  const leaders = () => ['s1', 's6'].map((device) => room.screen(device).ending.leader);
  expect(leaders()).toEqual([5, 7]);
  room.fault({ crashLeader: {} });
  room.playOut();
  expect(leaders()).toEqual([4, 6]);
  expect(room.fault({ recoverLast: true })).toEqual({ tables: 2 });
  room.playOut();
  expect(leaders()).toEqual([5, 7]);
  for (const idle of [{ recover: 5 }, { recoverLast: true }, { heal: true }]) {
    expect(refusal(room, () => room.fault(idle, { table: 1 }))).toBe('no-change');
  }
});

test('a fault at all tables finds the same rank where the ids differ', () => {
  const room = new TestRoom({ lesson: 'ring-one-starter', vary: true });
  room.join(15);
  room.start();
  const lowest = [1, 2, 3].map((table) => Math.min(...room.runAt(table).scenario.processes));
  expect(new Set(lowest).size).toBeGreaterThan(1);
  room.fault({ crash: lowest[0] });
  const crashed = [1, 2, 3].map((table) => room.runAt(table).steps.at(-1).step.crash);
  expect(crashed).toEqual(lowest);
});

test('a crashed student watches it all, unless the scenario will recover them', () => {
  const events = [...FIVE_AND_A_DEAD_SIXTH.events, { at: 30, recover: 5 }];
  const room = startedTable({ scenario: { down: [5, 6], events } });
  room.fault({ crash: 3 });
  const sceneOf = (device) => room.view(device).tasks[0].scene;
  expect([room.seat('s5').up, sceneOf('s5')]).toEqual([false, undefined]);
  expect(sceneOf('s3').nodes.filter(({ down }) => down)).toHaveLength(3);
});

test('a latecomer takes the seat of a process that the teacher has recovered', () => {
  const room = startedTable();
  room.fault({ recover: 6 });
  const [latecomer] = room.join(1);
  expect(room.seat(latecomer)).toMatchObject({ id: 6, inputs: [{ type: 'recover' }] });
});

test.each([
  ['nobody could sit', { algorithm: 'bully', processes: [1, 2], down: [1, 2] }],
  ['nobody starts', { ...FIVE_AND_A_DEAD_SIXTH, events: [] }],
])('a scenario in which %s is refused', (_, scenario) => {
  const code = 'invalid-scenario';
  expect(() => new TestRoom({ scenario })).toThrow(expect.objectContaining({ code }));
});
