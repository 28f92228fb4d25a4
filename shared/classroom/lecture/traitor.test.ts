import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../teaching/lessons';
import { canHaveTraitor } from '../../teaching/rounds/election';
import { refusal, TestRoom } from '../testing/test-room';

const roleOf = (room, device) => room.view(device).tasks[0].secretRole;
const unmasking = (room, device = 's1') => room.screen(device).unmasking;
const accuse = (room, device, step) => room.reply(device, 0, step);
const wrongSteps = (room) =>
  room.runAt().steps.flatMap(({ move }, step) => (move?.verdict === 'wrong' ? step : []));

function traitorRound({ students = 5, lesson = 'coordinator-crashed', seed = 1, ...more } = {}) {
  const room = new TestRoom({ lesson, traitor: true, seed, ...more });
  const devices = room.join(students);
  room.next();
  const traitor = devices.find((device) => roleOf(room, device).traitor);
  return { room, traitor, loyal: devices.filter((device) => device !== traitor) };
}

/** Bots finish, so the traitor's seat strikes once. */
function hunted(options) {
  const round = traitorRound(options);
  round.room.next();
  const [wrong] = wrongSteps(round.room);
  const { from = 0 } = round.room.view('s1').tasks[0].question;
  return { ...round, wrong, innocent: wrong === from ? from + 1 : from };
}

test.each(LESSONS.filter(({ id }) => canHaveTraitor({ lesson: id })))(
  'in $id, one student alone hunts a bot, in a stretch that fits a phone',
  ({ id }) => {
    const { room } = traitorRound({ lesson: id, students: 1 });
    room.playOut();
    const [wrong, ...more] = wrongSteps(room);
    const { from = 0, run } = room.view('s1').tasks[0].question;
    expect(more).toEqual([]);
    expect(run.steps.length - from).toBeLessThanOrEqual(16);
    accuse(room, 's1', wrong);
    expect(unmasking(room)).toMatchObject({ isBot: true, spoiled: true, you: 'found' });
  },
);

test('each table has one traitor, who is shown what the rule wants and earns no marks', () => {
  const { room } = traitorRound({ students: 20 });
  const traitors = room.devices().filter((device) => roleOf(room, device).traitor);
  expect(traitors.map((device) => room.view(device).table.number)).toEqual([1, 2, 3, 4]);
  const [traitor] = traitors;
  while (!room.rightMove(traitor)) room.move(room.devices().find((one) => room.rightMove(one)));
  const { input, answer } = room.rightMove(traitor);
  expect(roleOf(room, traitor).traitor.wanted[0]).toMatchObject({
    input,
    answer: { sends: answer.sends },
  });
  room.move(traitor, { sends: [], leader: room.seat(traitor).id });
  expect(roleOf(room, traitor).traitor.struck).toBe(true);
  room.playOut();
  const unmarked = room.results().filter(({ rounds }) => rounds.length === 0);
  expect(unmarked.map(({ name }) => name)).toEqual(traitors);
  expect(room.console().delivery.slips).toEqual([]);
});

describe('who wins', () => {
  test.each([
    [1, 'traitor', 0],
    [2, 'table', 1],
  ])('when %i of four find the step, the %s', (found, winner, points) => {
    const { room, traitor, loyal, wrong, innocent } = hunted();
    accuse(room, traitor, wrong);
    loyal.forEach((device, index) => accuse(room, device, index < found ? wrong : innocent));
    room.wait(20_000);
    expect(room.screen(traitor)).toMatchObject({
      unmasking: { winner, found, hunters: 4, name: traitor, spoiled: true, you: 'traitor' },
      points: { points, outOf: 1 },
    });
    room.next();
    const { screen } = room.projector();
    expect(screen).toMatchObject({ at: 'reveal', tables: [{ winner }] });
    expect(screen.unmasking.name).toBeUndefined();
  });

  test('is not changed by latecomers', () => {
    const { room, loyal, traitor } = traitorRound({ students: 3 });
    const late = room.join(1);
    room.next();
    late.push(...room.join(2));
    accuse(room, loyal[0], wrongSteps(room)[0]);
    for (const device of [loyal[1], traitor, ...late]) accuse(room, device, null);
    room.wait(20_000);
    expect(unmasking(room)).toMatchObject({ winner: 'table', found: 1, hunters: 2 });
  });

  test('the table, if nobody erred, and "nobody" is then the right accusation', () => {
    const { room } = traitorRound();
    room.playOut();
    for (const device of room.devices()) accuse(room, device, null);
    expect(unmasking(room)).toMatchObject({ winner: 'table', found: 4, slips: [] });
  });

  test('nobody, if the round is left halfway', () => {
    const { room } = traitorRound();
    const run = room.runAt();
    room.start();
    expect(run).toMatchObject({ isSecret: false, unmasking: { winner: null } });
  });
});

describe('the hunt', () => {
  test('shows the others’ accusations only after one’s own, and lets a split table think again', () => {
    const { room, traitor, loyal, wrong, innocent } = hunted();
    const othersOf = (device) => room.view(device).tasks[0].others;
    accuse(room, traitor, innocent);
    expect(othersOf(loyal[0])).toBeUndefined();
    for (const device of loyal) accuse(room, device, null);
    room.wait(19_000);
    for (const device of loyal) accuse(room, device, wrong);
    expect(othersOf(traitor)).toEqual(Array(4).fill(wrong));
    const [{ id: task }] = room.view('s1').tasks;
    room.wait(1_000);
    expect(unmasking(room).winner).toBe('table');
    const late = () => room.student('s1', { type: 'reply', task, reply: null });
    expect(refusal(room, late)).toBe('not-now');
  });

  test.each([
    ['a pause', (room, paused) => room.teacher({ type: 'pause', paused })],
    ['an outage', (room, isOut) => (isOut ? room.drop(room.devices()) : room.offline.clear())],
  ])('stands still during %s, and then ends after two minutes', (_, stop) => {
    const { room, loyal } = hunted();
    room.wait(60_000);
    stop(room, true);
    room.wait(100_000);
    stop(room, false);
    room.wait(119_000);
    expect(unmasking(room)).toBeUndefined();
    room.wait(1_000);
    expect(unmasking(room, loyal[0])).toMatchObject({ winner: 'traitor', you: 'silent' });
  });

  test('waits for a student with no clock while they are connected', () => {
    const { room } = hunted();
    room.teacher({ type: 'exempt', student: 1, noClock: true });
    room.wait(600_000);
    expect(unmasking(room)).toBeUndefined();
    room.drop(['s1']);
    room.wait(0);
    expect(unmasking(room)).toBeDefined();
  });

  test('does not wait for a traitor who left, and whose bot struck for them', () => {
    const { room, traitor, loyal } = traitorRound();
    room.drop([traitor]);
    while (!room.runAt().ending) {
      for (const device of loyal) if (room.rightMove(device)) room.move(device);
      room.wait(2_000);
    }
    for (const device of loyal) accuse(room, device, null);
    expect(unmasking(room, loyal[0])).toMatchObject({ name: traitor, slips: [{ byBot: true }] });
  });

  test('holds off whatever would show the slip, until Next', () => {
    const { room } = hunted();
    const { id: run } = room.runAt();
    const held = [
      () => room.teacher({ type: 'show', aside: 'slips' }),
      () => room.teacher({ type: 'project', run }),
      () => room.teacher({ type: 'ask-hall', run, steps: 0 }),
      () => room.fault({ crashLeader: {} }),
    ];
    for (const action of held) expect(refusal(room, action)).toBe('not-now');
    expect(room.mayOpen(run)).toBe(false);
    room.next();
    expect(room.mayOpen(run)).toBe(true);
    for (const action of held) expect(refusal(room, action)).toBe('accepted');
    expect(roleOf(room, 's1')).toBeUndefined();
  });
});
