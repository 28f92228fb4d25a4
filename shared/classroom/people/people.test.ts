import { describe, expect, test } from 'vitest';
import { rulesIn, studentRows } from '../../exports';
import { gradebookRows } from '../../gradebook/file';
import { FIVE_AND_A_DEAD_SIXTH, refusal, startedTable, TestRoom } from '../testing/test-room';

const names = (room) => room.results().map(({ name }) => name);
const join = (room, device, name, studentNumber, more?) =>
  room.student(device, { type: 'join', name, studentNumber, ...more });

const ROSTER = {
  separator: ',',
  headings: ['Name', 'Number'],
  rows: [
    ['Eva Paz', '4401'],
    ['Rui Sá', '4402'],
  ],
};

function numberedRoom() {
  const room = new TestRoom({ scenario: FIVE_AND_A_DEAD_SIXTH });
  room.configure({ askStudentNumber: true });
  return room;
}

describe('removing', () => {
  test('keeps the marks in Results and both exports, and is undone with a seat', () => {
    const room = startedTable();
    room.move('s1');
    room.teacher({ type: 'remove', student: 1 });
    expect(room.results()[0]).toMatchObject({ name: 's1', removed: true, total: { right: 1 } });
    expect([...studentRows(room.room, rulesIn(room.results()), 'en')][1].slice(0, 4)).toEqual([
      's1',
      '',
      1,
      1,
    ]);
    expect(room.moveRows()[0]).toContain('s1');
    room.teacher({ type: 'restore', student: 1 });
    expect(room.seat('s1').id).toBe(1);
  });

  test('oneself, to join as someone else, leaves no ghost; a name can also be corrected', () => {
    const room = new TestRoom();
    room.join(2);
    room.student('s1', { type: 'leave' });
    room.student('s2', { type: 'rename', name: 'Ana' });
    expect(names(room)).toEqual(['Ana']);
    room.teacher({ type: 'rename', student: 2, name: 'Ana P' });
    expect(refusal(room, () => room.student('s2', { type: 'rename', name: 'x' }))).toBe(
      'forbidden',
    );
  });

  test('a stranger keeps his mark from the student whose number he gave, and it can be corrected', () => {
    const room = numberedRoom();
    const marks = () =>
      gradebookRows(room.room.gradebook, room.results(), '', { figure: 'score', max: 100 }).slice(
        1,
      );
    room.teacher({ type: 'roster', roster: ROSTER });
    join(room, 'his', 'Zed', '4401');
    room.start();
    while (!room.rightMove('his')) room.wait(1_000);
    room.move('his');
    room.teacher({ type: 'remove', student: 1 });
    join(room, 'hers', 'Eva', '4401');
    expect(marks()).toEqual([]);

    room.teacher({ type: 'rename', student: 1, name: 'Rui', studentNumber: '4402' });
    room.teacher({ type: 'confirm-number', student: 1 });
    room.restart();
    expect(marks()).toEqual([['Rui Sá', '4402', '100']]);
    room.teacher({ type: 'rename', student: 1, name: 'Rui', studentNumber: '4401' });
    expect(marks()).toEqual([]);
  });
});

describe('merging a second device', () => {
  test('offers no classmate who is playing', () => {
    const room = startedTable();
    room.move('s1');
    room.wait(1);
    const [phone] = room.join(1);
    expect(room.teacher({ type: 'devices', student: 1 }).devices).toEqual([room.idOf(phone)]);
    const wrongPick = () => room.teacher({ type: 'merge', student: 1, device: 2 });
    expect(refusal(room, wrongPick)).toBe('other-student');
  });

  test('offers a latecomer who has played, if the first phone died before its first move', () => {
    const room = new TestRoom({ scenario: FIVE_AND_A_DEAD_SIXTH });
    room.join(4);
    room.start();
    const [phone] = room.join(1);
    room.move('s1');
    room.move(phone);
    expect(room.teacher({ type: 'devices', student: 2 }).devices).toEqual([room.idOf(phone)]);
  });

  test("adds no spare seat's miss, and is undone with each phone's own marks", () => {
    const room = new TestRoom({ scenario: FIVE_AND_A_DEAD_SIXTH });
    room.join(4);
    room.start();
    room.move('s1');
    room.wait(1);
    const [phone] = room.join(1);
    room.teacher({ type: 'exempt', student: 1, noClock: true });
    room.ignore(phone);
    room.wait(10_000);
    const before = room.results();
    expect(before[4].total.missed).toBe(1);

    room.teacher({ type: 'merge', student: 1, device: 5 });
    expect(room.results()[0].total).toMatchObject({ right: 1, missed: 0 });
    room.move(phone);
    room.teacher({ type: 'separate', student: 1, device: 5 });
    expect(room.seat('s1').id).toBe(1);
    expect(room.results()[0]).toEqual(before[0]);
    expect(room.results()[4].total).toMatchObject({ right: 1, missed: 1 });
  });
});

describe('a second device with the same name and number', () => {
  function claimed() {
    const room = numberedRoom();
    join(room, 'phone', 'João', '00A12');
    room.start();
    const { id } = room.seat('phone');
    join(room, 'laptop', ' joao', 'a-12');
    return { room, id };
  }

  test('takes nothing from a connected phone, and another name is refused', () => {
    const { room, id } = claimed();
    expect(room.view('laptop')).toMatchObject({ role: 'guest', claiming: true });
    expect([room.view('phone').claimant, room.seat('phone').id]).toEqual([2, id]);
    expect(room.console().claims).toMatchObject([[{ id: 1 }, { id: 2 }]]);
    expect(refusal(room, () => join(room, 'other', 'Ana', 'A12'))).toBe('number-taken');
    expect(names(room)).toEqual(['João']);
  });

  test.each([
    [
      'the phone agrees',
      (room) => room.student('phone', { type: 'answer-claim', device: 2, isMe: true }),
    ],
    ['the teacher agrees', (room) => room.teacher({ type: 'merge', student: 1, device: 2 })],
    ['the phone is gone', (room) => [room.drop(['phone']), room.wait(0)]],
  ])('gets the seat once %s', (_when, settle) => {
    const { room, id } = claimed();
    settle(room);
    expect([room.view('laptop').name, room.seat('laptop').id]).toEqual(['João', id]);
    expect([names(room), room.console().claims]).toEqual([['João'], []]);
  });

  test.each([
    [
      'the phone',
      (room) => room.student('phone', { type: 'answer-claim', device: 2, isMe: false }),
    ],
    ['the teacher', (room) => room.teacher({ type: 'remove', student: 2 })],
  ])('that %s refuses cannot slip in while the phone sleeps', (_who, refuse) => {
    const { room, id } = claimed();
    refuse(room);
    expect(room.view('laptop')).toMatchObject({ role: 'guest', was: 'refused' });
    room.drop(['phone']);
    expect(refusal(room, () => join(room, 'laptop', 'João', 'A12'))).toBe('number-taken');
    join(room, 'private window', 'João', 'A12');
    expect(room.view('private window')).toMatchObject({ role: 'guest', claiming: true });
    expect(room.seat('phone').id).toBe(id);
  });
});

test('a new link opens the seat, and the old phone no longer does', () => {
  const room = startedTable();
  const token = 'n'.repeat(32);
  room.teacher({ type: 'relink', student: 1, token });
  expect(room.seat(token).id).toBe(1);
  expect(room.view('s1')).toMatchObject({ role: 'guest', was: 'replaced' });
});

describe('a student number', () => {
  test('that is not on the roster is told so at once, and can be corrected or insisted on', () => {
    const room = numberedRoom();
    room.teacher({ type: 'roster', roster: ROSTER });
    expect(refusal(room, () => join(room, 'a', 'Eva', '4410'))).toBe('number-not-listed');
    expect(refusal(room, () => join(room, 'a', 'Eva', 'Eva Paz'))).toBe('number-not-listed');
    join(room, 'a', 'Eva', '٤٤٠١');
    join(room, 'b', 'Guest', '9', { unlisted: true });
    const retype = () => room.student('a', { type: 'rename', name: 'Eva', studentNumber: '8' });
    expect(refusal(room, retype)).toBe('number-not-listed');
    expect(room.results().map(({ studentNumber }) => studentNumber)).toEqual(['4401', '9']);
  });

  test('is never cut short', () => {
    const room = numberedRoom();
    const address = `${'a'.repeat(60)}@students.example.org`;
    join(room, 'a', 'Eva', address);
    expect(room.view('a').studentNumber).toBe(address);
    expect(refusal(room, () => join(room, 'b', 'Rui', '1'.repeat(255)))).toBe('number-too-long');
  });

  test('that is an address differs from another by a dot', () => {
    const room = numberedRoom();
    join(room, 'a', 'Jo Ana', 'jo.ana@x.org');
    join(room, 'b', 'Joana', 'joana@x.org');
    expect([names(room), room.console().claims]).toEqual([['Jo Ana', 'Joana'], []]);
  });
});
