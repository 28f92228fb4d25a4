import { expect, test } from 'vitest';
import { rulesIn, studentRows } from '../../exports';
import { startedTable, TestRoom } from '../testing/test-room';

test('the marks come by round, and a round can be left out of them everywhere', () => {
  const room = startedTable();
  const moveStarter = () => room.move(room.devices().find((device) => room.rightMove(device)));
  room.move('s1', { sends: [] });
  room.start();
  moveStarter();
  room.move('s1');
  room.start();
  moveStarter();
  room.ignore('s1');
  room.wait(10_000);
  const row = () => {
    const [header, first] = studentRows(room.room, rulesIn(room.results()), 'en');
    return Object.fromEntries(header.map((name, column) => [name, first[column]]));
  };
  expect(row()).toMatchObject({
    'Score (%)': 33,
    'Accuracy (%)': 50,
    'Participation (%)': 67,
    'Round 1: Accuracy (%)': 0,
    'Round 2: Accuracy (%)': 100,
    'Round 3: Accuracy (%)': '',
    'Round 3: Participation (%)': 0,
  });

  room.teacher({ type: 'count-round', round: 1, counted: false });
  expect(row()).toMatchObject({ Wrong: 0, 'Accuracy (%)': 100, 'Participation (%)': 50 });
  expect(room.moveRows()[0].slice(-2)).toEqual(['wrong', 0]);
  room.playOut();
  expect(room.student('s1', { type: 'take-home' }).takeHome.total).toEqual(room.results()[0].total);
});

test('results come in pages that hold everyone once, or only those who are asked for', () => {
  const room = new TestRoom();
  room.join(65);
  const first = room.teacher({ type: 'results' });
  const second = room.teacher({ type: 'results', from: first.next });
  const third = room.teacher({ type: 'results', from: second.next });
  expect([first.results.length, third.next]).toEqual([25, undefined]);
  expect([...first.results, ...second.results, ...third.results]).toEqual(room.results());
  const { results } = room.teacher({ type: 'results', only: [60, 3] });
  expect(results.map(({ id }) => id)).toEqual([3, 60]);
});

test('what to teach again is ranked by students, and each counts once', () => {
  const room = startedTable();
  room.move('s1', { sends: [] });
  room.move('s1');
  for (const device of ['s2', 's3']) room.move(device, { sends: [] });
  room.move('s2', { sends: [] });
  const { teachAgain } = room.teacher({ type: 'findings' }).findings;
  expect(teachAgain.map(({ students }) => students)).toEqual([2, 1]);
  const { run, step } = teachAgain[0].slip.example;
  expect(room.runFile(run).steps[step].process).toBe(2);
});

test('the replies to a question are in the findings and the export, each student’s last alone', () => {
  const room = new TestRoom({ question: 'Who leads?', choices: ['Low', 'High'], answer: 'High' });
  room.join(2);
  room.start();
  room.reply('s1', 0, 0);
  room.reply('s1', 0, 1);
  room.reply('s2', 0, 0);
  const picks = [
    { choice: 'Low', count: 1, right: false },
    { choice: 'High', count: 1, right: true },
  ];
  expect(room.teacher({ type: 'findings' }).findings.questions).toEqual([
    { round: 1, topic: 'choice', text: 'Who leads?', right: 1, wrong: 1, picks },
  ]);
  expect(room.replyRows()).toEqual([
    [1, '', 's1', '', 'Who leads?', 'High', 'High', 1],
    [1, '', 's2', '', 'Who leads?', 'Low', 'High', 0],
  ]);
});
