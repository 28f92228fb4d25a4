// A room may have been left at any entry of its log, so these tests read the frozen logs part-way.
import { describe, expect, it } from 'vitest';
import {
  LogReader,
  projectorView,
  resultsOf,
  studentView,
  teacherView,
} from '../../shared/classroom';
import { partIds, replyRows } from '../../shared/exports';
import { frozenLogs } from './testing/format-1';

const LOGS = frozenLogs();
const presence = {
  now: 0,
  date: 0,
  loadedAt: 0,
  offlineSince: () => undefined,
  isHidden: () => false,
};

/** The room after the entry at that position, and after any further events of format 1. */
function left(code, position = Infinity, ...events) {
  const reader = new LogReader();
  const entries = [
    ...LOGS[code].slice(0, position + 1),
    ...events.map((event) => ({ at: 0, events: [event] })),
  ];
  entries.forEach((entry, index) => reader.read(entry, index));
  const { room } = reader;
  const view = teacherView(room, presence, {});
  return {
    room,
    ...view,
    ...view.delivery,
    student: (id) => view.students.find((student) => student.id === id),
    phone: (id) => studentView(room, room.everyone.get(id).tokenHash, presence),
    result: (id) => [...resultsOf(room)].find((result) => result.id === id),
    /** Each is a name, a question and a reply. */
    replies: (round) =>
      partIds(room)
        .flatMap((id) => [...replyRows(room, id, {})])
        .filter((row) => row[0] === round)
        .map(([, , name, , question, reply]) => `${name}: ${question} ${reply}`),
  };
}

it.each(Object.keys(LOGS))('every screen of %s can be shown after every entry', (code) => {
  const reader = new LogReader();
  for (const [position, entry] of LOGS[code].entries()) {
    const room = reader.read(entry, position);
    const views = [teacherView(room, presence, {}), projectorView(room, presence, '')];
    for (const hash of room.devices.keys()) views.push(studentView(room, hash, presence));
    expect(views.filter((view) => view.code !== code)).toEqual([]);
  }
});

describe('a lecture of format 1', () => {
  it.each([
    [17, { at: 'lobby' }],
    [35, { at: 'play' }],
    [80, { at: 'replay', position: 1 }],
    [86, { at: 'ask', stage: 'voting', replied: 3, rules: 1 }],
    [87, { at: 'ask', stage: 'grouped' }],
    [90, { at: 'ask', stage: 'voting', replied: 2, repliedBefore: 3, rules: 1 }],
    [92, { at: 'ask', stage: 'revealed' }],
    [93, { at: 'replay' }],
    [97, { at: 'replay' }],
    [98, { at: 'summary' }],
    [104, { at: 'discuss' }],
    [105, { at: 'model-answer' }],
    [170, { at: 'talk', isHunt: true }],
    [184, { at: 'reveal' }],
    [191, { at: 'puzzle', solvers: [{ cost: 1 }, { cost: 1 }] }],
    [192, { at: 'solution', isSolved: true }],
    [198, { at: 'ask', replied: 5, question: { choices: ['The ring', 'Bully', 'Neither'] } }],
  ])('left at entry %i shows %j', (position, screen) => {
    expect(left('CFH34', position).screen).toMatchObject(screen);
  });

  it('keeps the replies to its predictions, in the round that they are about', () => {
    expect(left('CFH97').replies(2)).toMatchInlineSnapshot(`
      [
        "Ana: winner 70",
        "Bo: winner none",
        "Ana: messages 14",
        "Bo: messages 15",
        "Ana: outcomes elected",
        "Bo: outcomes split stalled",
      ]
    `);
    expect(left('CFH97').place).toMatchObject({ upcoming: 1, next: { to: 'round' } });
  });

  it('keeps predictions by rank', () => {
    expect(left('PCH44').replies(1)).toMatchInlineSnapshot(`
      [
        "Ana: winner second",
        "Bo: winner lower",
        "Ana: messages 9",
        "Bo: messages 20",
      ]
    `);
  });
});
