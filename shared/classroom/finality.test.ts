import { describe, expect, test } from 'vitest';
import { runFileOf } from '.';
import { ROOM_LIMITS } from '../protocol';
import { FIVE_AND_A_DEAD_SIXTH, refusal, startedTable, TestRoom } from './testing/test-room';

const fault = (room, what, more) => room.teacher({ type: 'fault', fault: what, ...more });
const summary = (room) => room.teacher({ type: 'summary' }).summary;

function finishedTable() {
  const room = startedTable();
  room.start();
  room.playOut();
  return { room, run: room.view('s1').table.run };
}

describe('a finished run', () => {
  test('keeps its file and its count through a fault and a play-on, which are new runs', () => {
    const { room, run } = finishedTable();
    const past = () => JSON.stringify([runFileOf(room.room, run, false), summary(room)]);
    const [before, { right }] = [past(), room.results()[0].total];

    fault(room, { crashLeader: { notices: 1 } });
    expect(past()).toBe(before);
    room.playOut();
    expect(room.results()[0].total.right).toBeGreaterThan(right);
    room.teacher({ type: 'play-on', run, steps: 3 });
    expect(room.teacher({ type: 'play-on', run, steps: 3 })).toEqual({ unchanged: true });
    room.playOut();
    room.restart();
    expect(past()).toBe(before);
    expect(room.teacher({ type: 'runs', table: 1 }).runs).toMatchObject([
      { round: 1, outcome: 'unfinished' },
      { run, origin: 'start', outcome: 'elected' },
      { origin: 'fault', outcome: 'elected' },
      { origin: 'play-on', outcome: 'elected' },
    ]);
  });

  test('can be pinned on the projector, in any later round', () => {
    const { room, run } = finishedTable();
    room.start();
    const pin = (id) => room.teacher({ type: 'projector', projector: { run: id } });
    expect(refusal(room, () => pin(room.view('s1').table.run))).toBe('unknown-run');
    pin(run);
    expect(room.projector()).toMatchObject({
      show: 'replay',
      focus: { run, ending: { leader: 5 } },
    });
    expect(room.console().pinned).toMatchObject({ round: 2, table: 1 });
  });

  test('seats no latecomer, who therefore leads nothing and restarts nothing', () => {
    const room = new TestRoom();
    room.join(2);
    room.start();
    room.playOut();
    const [late] = room.join(1);
    room.wait(0);
    const { seat, table } = room.view(late);
    expect([seat, table.mayPlayOn]).toEqual([null, false]);
    const playOn = () => room.student(late, { type: 'play-on', run: table.run, steps: 0 });
    expect(refusal(room, playOn)).toBe('not-now');
  });

  test('is not shown as paused', () => {
    const room = startedTable();
    room.teacher({ type: 'pause', paused: true });
    expect(room.view('s1').paused).toBe(true);
    room.teacher({ type: 'finish' });
    room.wait(0);
    expect([room.view('s1').paused, room.projector().paused]).toEqual([false, false]);
  });
});

describe('a command', () => {
  test('that is sent three times crashes one process, and gives one hint', () => {
    const room = startedTable();
    const { run, input } = room.rightMove('s1');
    for (let tap = 0; tap < 3; tap += 1) room.student('s1', { type: 'hint', run, input, stage: 1 });
    expect(room.view('s1').seat.help[0].hint.stage).toBe(1);
    room.playOut();
    const crash = () => fault(room, { crashLeader: {} }, { after: 0 });
    expect([1, 2, 3].map(() => refusal(room, crash))).toEqual(['accepted', 'repeated', 'repeated']);
  });

  test('recovers the leader at tables of mixed sizes, and says where it changed anything', () => {
    const room = new TestRoom();
    room.configure({ seating: 'chosen' });
    room.join(5, { table: 1 });
    room.join(7, { table: 2 });
    room.start();
    room.playOut();
    const leaders = () => ['s1', 's6'].map((device) => room.view(device).table.ending.leader);
    const first = leaders();
    fault(room, { crashLeader: {} });
    room.playOut();
    expect(fault(room, { recoverLast: true })).toEqual({ tables: 2 });
    room.playOut();
    expect(leaders()).toEqual(first);
    for (const idle of [{ recover: first[0] }, { recoverLast: true }, { heal: true }]) {
      expect(refusal(room, () => fault(room, idle, { table: 1 }))).toBe('no-change');
    }
  });

  test("to plan loses neither predictions nor the teacher's own scenario", () => {
    const scenario = FIVE_AND_A_DEAD_SIXTH;
    const room = new TestRoom({ scenario });
    room.join(1);
    room.teacher({ type: 'ask-predictions', open: true });
    room.student('s1', { type: 'reply', poll: 1, index: 1, reply: 20 });
    room.teacher({ type: 'plan', plan: { lesson: 'ring-list' } });
    expect(room.console()).toMatchObject({ predicted: 0, ownScenario: scenario });
    room.teacher({ type: 'plan', plan: { scenario, mode: 'consequences' } });
    expect(room.console().predicted).toBe(1);
  });

  test('to play a scenario that nobody starts is refused, with the cause', () => {
    const scenario = { ...FIVE_AND_A_DEAD_SIXTH, events: [] };
    expect(() => new TestRoom({ scenario })).toThrow(/events/);
  });
});

test('a room that is nearly used up refuses to start, and stops a table rather than freeze it', () => {
  const room = startedTable();
  room.room.traffic = ROOM_LIMITS.traffic - 3;
  expect(room.console().usedUp).toBe(true);
  expect(refusal(room, room.start)).toBe('room-used-up');
  room.move('s1');
  room.wait(0);
  expect(room.view('s2').table.ending.outcome).toBe('unfinished');
  room.teacher({ type: 'move-class', code: 'HXP49' });
  expect(room.view('s2').movedTo).toBe('HXP49');
});
