import { expect, test } from 'vitest';
import { algorithmNamed, FAMILIES } from '../../algorithms';
import { LANGUAGES } from '../../model/language';
import { idsUpTo, starting } from '../../model/scenario';
import { simulate } from '../../sim/simulate';
import { worstCase } from '../../sim/testing/scenarios';
import { parseCourse } from '../course/schema';
import { QUESTION_KINDS } from '../questions/question';
import { countGivenUp, hasAnythingToPrint, versionAsJson, versionOf, worksheetOf } from '.';

const courseOf = (...rounds) => parseCourse({ title: 'Week 7', rounds });
const asJson = (course, seed, number) =>
  JSON.parse(JSON.stringify(versionAsJson(versionOf(course, seed, number))));

function print(course, count = 1, language = 'en') {
  const versions = idsUpTo(count).map((number) => versionOf(course, 31_337, number));
  return worksheetOf(versions, { title: course.title, language });
}

const race = {
  ...worstCase('bully', 4),
  events: [...starting([3]), { at: 2, recover: 4 }],
  delay: 1,
};

test('each version has its own set-up, and the answers that it gives', () => {
  const course = courseOf({ lesson: 'coordinator-crashed', algorithm: 'bully-coulouris' });
  const lines = idsUpTo(10).map((number) => asJson(course, 1, number));
  lines.forEach((line, index) => {
    const { scenario } = line.rounds[0];
    const algorithm = algorithmNamed(scenario.algorithm);
    const { leader, total } = simulate(algorithm, scenario);
    const { ticks } = simulate(algorithm, { ...scenario, delay: 1 });
    const answers = { winner: leader, messages: total, ticks, outcomes: ['elected'] };
    expect(line).toEqual({ version: index + 1, seed: 1, rounds: [{ scenario, answers }] });
  });
  expect(new Set(lines.map(({ rounds }) => `${rounds[0].scenario.processes}`)).size).toBe(10);
  expect(new Set(lines.map(({ rounds }) => rounds[0].answers.messages)).size).toBe(5);
  expect(asJson(course, 1, 4)).toEqual(lines[3]);
  expect(asJson(course, 2, 4)).not.toEqual(lines[3]);
});

test('a question whose answer depends on the order is left out, and the key says so', () => {
  const course = courseOf({ scenario: race, questions: ['winner', 'outcomes'] });
  expect(asJson(course, 0, 1).rounds).toEqual([
    { scenario: race, answers: { outcomes: ['elected', 'split'] } },
  ]);
  const { sheets, key } = print(course);
  expect(sheets).not.toContain('Who ends up as leader?');
  expect(key).toMatch(/Who ends up as leader\? Not asked.*depends on the order/);
});

test('only the key’s file has the answers, the arrows and the seed', () => {
  const texts = { discuss: 'Why?', modelAnswer: 'Because.' };
  const own = { scenario: worstCase('bully', 6), questions: ['messages'], ...texts };
  const { sheets, key } = print(courseOf(own), 2);
  const holding = (text) => [sheets, key].map((file) => file.split(text).length - 1);
  expect(holding('Why?')).toEqual([2, 2]);
  expect(holding('>29</b>')).toEqual([0, 2]);
  expect(holding('Because.')).toEqual([0, 2]);
  expect(holding('31337')).toEqual([0, 3]);
  const [blank, filled] = [sheets, key].map(
    (file) => file.split('<figure')[1].split('<path').length,
  );
  expect(filled).toBeGreaterThan(blank + 29);
});

test('a lesson’s title, which may tell how it ends, is not printed', () => {
  const { sheets } = print(courseOf({ lesson: 'split-brain', questions: ['outcomes'] }));
  expect(sheets).toContain('Which endings are possible?');
  expect(sheets).not.toMatch(/split brain/i);
});

test.each([
  { lesson: 'coordinator-crashed' },
  { lesson: 'ring-one-starter' },
  { scenario: worstCase('bully', 5) },
])('a listed run is the opening of another set-up than the other questions’ (%#)', (subject) => {
  const course = courseOf({ ...subject, questions: ['mistake', 'winner', 'messages'] });
  for (const number of idsUpTo(4)) {
    const [{ scenario, questions }] = versionOf(course, 1, number).rounds;
    const { run } = questions.find(({ kind }) => kind === 'mistake').keyed.question;
    expect(run.scenario.processes.toSorted()).not.toEqual(scenario.processes.toSorted());
    expect(run.steps.length).toBeLessThanOrEqual(16);
  }
  expect(print(course).sheets).toContain('Another set-up, for this question only');
});

test('where ticks are keyed at another delay, the set-up says which question is excepted', () => {
  const { sheets } = print(
    courseOf({ scenario: worstCase('bully', 4), questions: ['messages', 'ticks'] }),
  );
  expect(sheets).toContain('In all but question b: Messages take no time.');
  expect(sheets).toMatch(/For this question only:.{0,20}A message takes 1 tick/);
});

test('a teacher’s choices are shuffled by version, and a poll’s are not', () => {
  const poll = { question: 'Which?', choices: ['a', 'b', 'c', 'd'] };
  const course = courseOf({ ...poll, answer: 'B' }, poll);
  const versions = idsUpTo(12).map((number) => versionOf(course, 1, number).rounds);
  for (const [{ keyed }, unmarked] of versions) {
    expect(keyed.question.choices.toSorted()).toEqual(poll.choices);
    expect(keyed.question.choices[keyed.key.right[0]]).toBe('b');
    expect(unmarked.keyed.question.choices).toEqual(poll.choices);
  }
  expect(new Set(versions.map(([{ keyed }]) => keyed.key.right[0])).size).toBe(4);
});

test('a slide is printed with no number, and stories and puzzles are not printed', () => {
  const unanswered = [
    { story: 'bully' },
    { slide: 'Read this', text: '  a\n  b' },
    { puzzle: 'two-crowns' },
  ];
  expect(hasAnythingToPrint(courseOf(...unanswered))).toBe(false);
  const course = courseOf(...unanswered, { question: 'Which?', choices: ['a', 'b'] });
  expect(hasAnythingToPrint(course)).toBe(true);
  const { sheets } = print(course);
  expect(sheets.match(/<h2>.*?<\/(h2|span)>/g)).toEqual([
    '<h2>Read this</h2>',
    '<h2><span>1. Choose one</span>',
  ]);
  expect(sheets).toContain('<p class="written">  a\n  b</p>');
  expect(asJson(course, 0, 1).rounds.slice(0, 3)).toEqual(
    unanswered.map((round) => ({ ...round, answers: {} })),
  );
});

test('it tells its progress by round, and counts what it gave up on', () => {
  const hopeless = { scenario: worstCase('bully-restart', 12), questions: ['winner', 'messages'] };
  const done = [];
  const version = versionOf(courseOf(hopeless, { scenario: race }), 1, 2, (rounds) =>
    done.push(rounds),
  );
  expect(done).toEqual([3, 4]);
  expect(countGivenUp([version])).toBe(2);
});

test('a teacher’s text stays text', () => {
  const text = '<script>"&</title>';
  const own = { scenario: race, title: text, briefing: text, discuss: text, modelAnswer: text };
  const choice = { question: text, choices: [text, 'b'], answer: text };
  const course = { ...courseOf(own, choice, { slide: text, text }), title: text };
  const html = Object.values(print(course)).join();
  expect(html).not.toContain('<script');
  expect(html.split('&#60;script&#62;&#34;&#38;&#60;/title&#62;')).toHaveLength(19);
  expect(asJson(course, 0, 1).rounds[1]).toEqual({ question: text, answers: { choice: text } });
});

test.each(FAMILIES.flatMap(({ examples }) => examples.slice(0, 1)))(
  '$name prints with every question, in every language',
  ({ scenario }) => {
    const course = courseOf({ scenario, questions: [...QUESTION_KINDS] });
    expect(Object.keys(asJson(course, 3, 1).rounds[0].answers)).toEqual(
      expect.arrayContaining(['winner', 'outcomes', 'next', 'mistake']),
    );
    for (const language of LANGUAGES) {
      expect(Object.values(print(course, 1, language)).join()).not.toMatch(
        /undefined|NaN|\[object|var\(--/,
      );
    }
  },
);
