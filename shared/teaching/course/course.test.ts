import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InvalidFile } from '../../model/problems';
import { worstCase } from '../../sim/testing/scenarios';
import { askAbout } from '../questions';
import { taskOf } from '../rounds';
import { detailsOf } from '../rounds/election/details';
import { TEXTBOOKS } from '../textbooks';
import { drawSetUp } from '../variation';
import { toCourseFile } from './course';
import { READY_COURSES, readyCourse } from './ready';
import { courseJsonSchema, parseCourse, parseRound } from './schema';

const read = (path) =>
  JSON.parse(readFileSync(new URL(`../../../docs/${path}`, import.meta.url), 'utf8'));
const courseOf = (...rounds) => ({ title: 'Week 7', rounds });
const lesson = 'coordinator-crashed';
const scenario = worstCase('bully', 4);
const choice = { question: 'Which?', choices: ['Bully', 'The ring'] };

function refusal(value) {
  try {
    parseCourse(value);
  } catch (error) {
    if (error instanceof InvalidFile) return error.message;
    throw error;
  }
  return 'accepted';
}

test('the manual’s example is read as it is written', () => {
  const example = read('examples/week-7.course.json');
  expect(toCourseFile(parseCourse({ $schema: 'course.schema.json', ...example }))).toEqual(example);
});

test.each(READY_COURSES)('$id suits every textbook, and each table gets its questions', (ready) => {
  for (const textbook of TEXTBOOKS) {
    const course = readyCourse(ready, textbook);
    expect(parseCourse(toCourseFile(course))).toEqual(course);
    for (const round of course.rounds) {
      expect(Object.values(textbook.variants)).toContain(round.algorithm);
      if (!round.questions) continue;
      for (let index = 0; index < 5; index += 1) {
        const asked = askAbout(drawSetUp(round, { seed: 1, index }).scenario, round.questions);
        expect(asked.map(({ question }) => question.kind)).toEqual(round.questions);
      }
    }
  }
});

test('names are read in any case, and a teacher’s text stays as typed', () => {
  expect(
    parseRound({ lesson: ' Coordinator-Crashed', algorithm: 'BULLY', questions: ['Winner '] }),
  ).toEqual({ kind: 'election', lesson, algorithm: 'bully', questions: ['winner'] });
  const rightOf = (round) => taskOf(parseRound(round)).keyed.key.right;
  expect(rightOf({ ...choice, answer: ' the  RING' })).toEqual([1]);
  expect(rightOf({ ...choice, choices: ['n', 'N'], answer: 'N' })).toEqual([1]);
  expect(parseRound({ scenario, title: ' <b>=1+1</b> ' }).title).toBe('<b>=1+1</b>');
});

test('a text of several lines keeps its indentation, and that never makes it too long', () => {
  const code = '  if (ok)\n\twait();';
  expect(parseRound({ slide: ' Code ', text: `\n \n${code} \n` })).toEqual({
    kind: 'slide',
    slide: 'Code',
    text: code,
  });
  const full = `a\n${'b'.repeat(998)}`;
  expect(parseRound({ ...choice, question: `  ${full}` }).question).toBe(full);
});

test('a round’s fields tell its kind, and a file is written without it', () => {
  const file = courseOf(
    { story: 'ring' },
    { slide: 'Why?' },
    { lesson, runs: 2, weight: 0.5 },
    { scenario },
    { puzzle: 'two-crowns', weight: 0 },
    choice,
  );
  const course = parseCourse(file);
  expect(course.rounds.map(({ kind }) => kind).join()).toBe(
    'story,slide,election,election,puzzle,choice',
  );
  expect(toCourseFile(course)).toEqual(file);
});

test('a lesson varies and a scenario does not, and a traitor brings consequences', () => {
  expect(detailsOf({ lesson })).toMatchObject({ algorithm: 'bully', vary: true, mode: 'guided' });
  expect(detailsOf({ scenario, traitor: true, title: 'Mine' })).toMatchObject({
    vary: false,
    mode: 'consequences',
    seats: { min: 3, max: 3 },
    title: { en: 'Mine', es: 'Mine', pt: 'Mine' },
  });
});

test.each([
  [scenario, 'this is not a course'],
  [{ title: ' ', rounds: [{ lesson }] }, /^title: /],
  [{ ...courseOf({ lesson }), title: 'x'.repeat(121) }, /^title: .*120/],
  [courseOf(), /^rounds: .*at least 1/],
  [courseOf(...Array(51).fill({ lesson })), /^rounds: .*at most 50/],
  [courseOf({ lesson, scenario }), 'rounds[0]: needs exactly one of the fields lesson, scenario'],
  [
    courseOf({ lesson }, { lesson: 'coordinator-crashd' }),
    /^rounds\[1\].lesson: .*mean "coordinator-crashed"/,
  ],
  [courseOf({ lesson, algorithm: 'ring' }), /^rounds\[0\].algorithm: .*known: bully,/],
  [courseOf({ lesson, closedbook: true }), /^rounds\[0\].closedbook: .*mean "closedBook"/],
  [courseOf({ lesson, vary: 'yes' }), 'rounds[0].vary: must be true or false, not "yes"'],
  [courseOf({ lesson, questions: ['mesages'] }), /^rounds\[0\].questions\[0\]: .*mean "messages"/],
  [courseOf({ lesson, questions: ['ticks', 'ticks'] }), /^rounds\[0\].questions\[1\]: .*"ticks"/],
  [
    courseOf({ lesson, traitor: true, mode: 'guided' }),
    'rounds[0].mode: a traitor needs consequences',
  ],
  [
    courseOf({ lesson: 'slow-link', traitor: true }),
    'rounds[0].traitor: a traitor needs an election',
  ],
  [
    courseOf({ scenario: { ...scenario, down: [9] } }),
    'rounds[0].scenario.down[0]: there is no process 9',
  ],
  [
    courseOf({ scenario: { ...scenario, events: [] } }),
    'rounds[0].scenario.events: no live process starts',
  ],
  [courseOf({ scenario: worstCase('bully', 37) }), /^rounds\[0\].scenario.processes: .*at most 36/],
  [courseOf({ lesson, runs: 4 }), /^rounds\[0\].runs: .*3/],
  [courseOf({ lesson, weight: -1 }), /^rounds\[0\].weight: .*0/],
  [courseOf({ story: 'buly' }), /^rounds\[0\].story: .*mean "bully"/],
  [courseOf({ story: 'raft', algorithm: 'bully' }), /^rounds\[0\].algorithm: .*known: raft/],
  [courseOf({ slide: ' ' }), /^rounds\[0\].slide: /],
  [courseOf({ puzzle: 'no-such-puzzle' }), 'rounds[0].puzzle: unknown value'],
  [courseOf({ ...choice, choices: ['Bully'] }), /^rounds\[0\].choices: .*at least 2/],
  [courseOf({ ...choice, choices: ['Bully', 'Bully '] }), /^rounds\[0\].choices\[1\]: .*"Bully"/],
  [courseOf({ ...choice, answer: 'Raft' }), 'rounds[0].answer: unknown value "Raft"'],
  [courseOf({ ...choice, answer: 1 }), 'rounds[0].answer: must be text'],
])('refusal %# names its place and its cause', (value, message) => {
  expect(refusal(value)).toMatch(message);
});

test('docs/schemas/course.schema.json is current; `npm run schemas` writes it', () => {
  expect(read('schemas/course.schema.json')).toEqual(
    JSON.parse(JSON.stringify(courseJsonSchema())),
  );
});
