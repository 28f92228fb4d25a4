import { describe, expect, test } from 'vitest';
import { runFileOf } from '.';
import { canHaveTraitor } from '../teaching/course/consistency';
import { LESSONS } from '../teaching/lessons';
import { refusal, TestRoom } from './testing/test-room';

function traitorRound({ students = 5, lesson = 'coordinator-crashed', seed = 1, ...more } = {}) {
  const room = new TestRoom({ lesson, traitor: true, seed, ...more });
  const devices = room.join(students);
  room.next();
  const traitor = devices.find((device) => room.view(device).table.secretRole?.traitor);
  return { room, traitor, loyal: devices.filter((device) => device !== traitor) };
}

/** Bots finish, so the traitor's seat strikes once. */
function hunted(options) {
  const round = traitorRound(options);
  round.room.next();
  round.room.wait(0);
  const { steps, id } = round.room.room.round.tables.get(1).stored;
  const wrong = steps.findIndex(({ move }) => move.verdict === 'wrong');
  return { ...round, run: id, wrong, innocent: wrong === 0 ? 1 : 0 };
}

const tableOf = (room, device = 's1') => room.view(device).table;
const accuse = (room, device, step) =>
  room.student(device, { type: 'accuse', run: tableOf(room, device).run, step });

test.each(LESSONS.filter(({ id }) => canHaveTraitor({ lesson: id })))(
  'in $id, one student alone hunts a bot',
  ({ id }) => {
    const { room } = traitorRound({ lesson: id, students: 1, vary: true });
    room.playOut();
    const { steps } = room.room.round.tables.get(1).stored;
    const wrong = steps.flatMap(({ move }, step) => (move.verdict === 'wrong' ? step : []));
    expect(wrong).toHaveLength(1);
    expect(tableOf(room).hunt.file.steps.length).toBeGreaterThan(wrong[0]);
    accuse(room, 's1', wrong[0]);
    room.wait(0);
    expect(tableOf(room).unmasking).toMatchObject({ isBot: true, spoiled: true, you: 'found' });
  },
);

test('each table has one traitor, who is shown what the rule wants and earns no marks', () => {
  const { room } = traitorRound({ students: 20 });
  const traitors = room.devices().filter((device) => tableOf(room, device).secretRole.traitor);
  expect(traitors.map((device) => tableOf(room, device).number).sort()).toEqual([1, 2, 3, 4]);
  const [traitor] = traitors;
  while (!room.rightMove(traitor)) room.move(room.devices().find((one) => room.rightMove(one)));
  const { input, answer } = room.rightMove(traitor);
  expect(tableOf(room, traitor).secretRole.traitor.wanted[0]).toMatchObject({
    input,
    answer: { sends: answer.sends },
  });
  room.move(traitor, { sends: [], leader: room.view(traitor).seat.id });
  expect(tableOf(room, traitor).secretRole.traitor.struck).toBe(true);
  room.playOut();
  const unmarked = room.results().filter(({ rounds }) => rounds.length === 0);
  expect(unmarked.map(({ name }) => name)).toEqual(traitors);
  expect(room.console().misconceptions).toEqual([]);
});

test('a Raft traitor who votes twice is seen to, and the other voters keep their marks', () => {
  const { room, traitor } = traitorRound({ lesson: 'raft-split-vote', seed: 2 });
  const votesAgain = ({ answer }) => answer.sends.some(({ kind }) => kind === 'refuse');
  for (let turn = 0; turn < 200 && !tableOf(room).ending; turn += 1) {
    const device = room.devices().find((one) => room.rightMove(one));
    const move = room.rightMove(device);
    const betrays = device === traitor && !tableOf(room, traitor).secretRole.traitor.struck;
    const sends = move.answer.sends.map((sent) => ({ ...sent, kind: 'vote' }));
    room.move(device, betrays && votesAgain(move) ? { sends } : undefined);
  }
  room.teacher({ type: 'close-round' });
  const { seat, slips } = tableOf(room).unmasking;
  expect(slips).toMatchObject([
    { process: seat, text: { en: expect.stringMatching(/sent Vote/) } },
  ]);
  expect(room.results().filter(({ total }) => total.wrong > 0)).toEqual([]);
});

describe('who wins', () => {
  test.each([
    [1, 'traitor'],
    [2, 'table'],
  ])('when %i of four find the step, the %s', (found, winner) => {
    const { room, traitor, loyal, wrong, innocent } = hunted();
    accuse(room, traitor, wrong);
    loyal.forEach((device, index) => accuse(room, device, index < found ? wrong : innocent));
    room.wait(20_000);
    const unmasking = { winner, found, hunters: 4, name: traitor, spoiled: true };
    expect(tableOf(room, traitor).unmasking).toMatchObject({ ...unmasking, you: 'traitor' });
    expect(
      loyal.map((device) => tableOf(room, device).unmasking.you).slice(found - 1, found + 1),
    ).toEqual(['found', 'missed']);
    expect(room.projector()).toMatchObject({ show: 'hunt', hunt: { tables: [{ winner }] } });
    expect(room.projector().hunt.shown.name).toBeUndefined();
  });

  test('the table, if nobody erred, and "nobody" is then the right accusation', () => {
    const { room } = traitorRound();
    room.playOut();
    for (const device of room.devices()) accuse(room, device, null);
    room.wait(0);
    expect(tableOf(room).unmasking).toMatchObject({ winner: 'table', found: 4, slips: [] });
  });

  test('nobody, if the round is closed halfway', () => {
    const { room, traitor } = traitorRound();
    room.teacher({ type: 'close-round' });
    expect(tableOf(room).unmasking).toMatchObject({ winner: null, name: traitor });
  });
});

describe('the hunt', () => {
  test('shows the others’ accusations only after one’s own, and lets a split table think again', () => {
    const { room, traitor, loyal, wrong, innocent } = hunted();
    accuse(room, traitor, innocent);
    expect(tableOf(room, loyal[0]).hunt).toMatchObject({ accused: 1, players: 5, tally: [] });
    for (const device of loyal) accuse(room, device, innocent + 1 === wrong ? null : innocent + 1);
    room.wait(19_000);
    for (const device of loyal) accuse(room, device, wrong);
    expect(tableOf(room).hunt.tally).toEqual([
      { step: wrong, count: 4 },
      { step: innocent, count: 1 },
    ]);
    room.wait(1_000);
    expect(tableOf(room).unmasking.winner).toBe('table');
    expect(refusal(room, () => accuse(room, 's1', innocent))).toBe('not-now');
  });

  test('ends after two minutes without those who never choose, but not during a pause', () => {
    const { room, loyal } = hunted();
    room.teacher({ type: 'pause', paused: true });
    room.wait(600_000);
    room.teacher({ type: 'pause', paused: false });
    room.wait(119_000);
    expect(tableOf(room).unmasking).toBeUndefined();
    room.wait(1_000);
    expect(tableOf(room, loyal[0]).unmasking).toMatchObject({ winner: 'traitor', you: 'silent' });
  });

  test('stands still while the Wi-Fi is down, and then has its two minutes again', () => {
    const { room } = hunted();
    room.wait(60_000);
    room.drop(room.devices());
    room.wait(100_000);
    expect(room.console().hold).toBe('network');
    room.offline.clear();
    room.wait(119_000);
    expect(tableOf(room).unmasking).toBeUndefined();
    room.wait(1_000);
    expect(tableOf(room).unmasking).toBeDefined();
  });

  test('waits for a student with no clock while they are connected', () => {
    const { room } = hunted();
    room.teacher({ type: 'exempt', student: room.idOf('s1'), noClock: true });
    room.wait(600_000);
    expect(tableOf(room).unmasking).toBeUndefined();
    room.drop(['s1']);
    room.wait(0);
    expect(tableOf(room).unmasking).toBeDefined();
  });

  test('does not wait for a traitor who left, and whose bot struck for them', () => {
    const { room, traitor, loyal } = traitorRound();
    room.drop([traitor]);
    while (!tableOf(room).ending) {
      for (const device of loyal) if (room.rightMove(device)) room.move(device);
      room.wait(2_000);
    }
    for (const device of loyal) accuse(room, device, null);
    room.wait(0);
    expect(tableOf(room).unmasking).toMatchObject({ name: traitor, slips: [{ byBot: true }] });
  });

  test('holds off play-on, faults, pinning and the replay, which all work after Next', () => {
    const { room, run } = hunted();
    const playOn = { type: 'play-on', run, steps: 1 };
    const held = [
      () => room.teacher({ type: 'projector', projector: { run } }),
      () => room.teacher({ type: 'fault', fault: { crashLeader: {} } }),
      () => room.teacher(playOn),
    ];
    expect(refusal(room, () => room.student('s1', playOn))).toBe('not-now');
    for (const action of held) expect(refusal(room, action)).toBe('not-now');
    expect(runFileOf(room.room, run, false)).toBeUndefined();

    room.next();
    room.wait(0);
    const { hunt } = room.projector();
    expect(hunt.tables).toMatchObject([{ stage: 'unmasked' }]);
    room.next();
    expect(room.projector().show).toBe('replay');
    for (const action of held) expect(refusal(room, action)).toBe('accepted');
    room.restart();
    expect(tableOf(room)).toMatchObject({ secretRole: undefined, unmasking: undefined });
    expect(room.projector().hunt).toEqual(hunt);
  });
});
