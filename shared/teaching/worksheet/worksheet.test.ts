import { expect, test } from 'vitest';
import { algorithmNamed, FAMILIES } from '../../algorithms';
import { LANGUAGES } from '../../model/language';
import { idsUpTo, starting } from '../../model/scenario';
import { simulate } from '../../sim/simulate';
import { worstCase } from '../../sim/testing/scenarios';
import { QUESTION_KINDS } from '../course/course';
import { versionAsJson, versionOf, worksheetHtml } from '.';

const courseOf = (...rounds) => ({ title: 'Week 7', rounds });
const asJson = (course, seed, number) =>
  JSON.parse(JSON.stringify(versionAsJson(versionOf(course, seed, number))));

function pagesOf(course, count = 1, language = 'en') {
  const versions = idsUpTo(count).map((number) => versionOf(course, 3, number));
  const html = worksheetHtml(versions, { title: course.title, seed: 3, language });
  return { html, pages: html.split('<article').slice(1) };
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
    expect(line).toEqual({ version: index + 1, rounds: [{ scenario, answers }] });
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
  const [sheet, key] = pagesOf(course).pages;
  expect(sheet).not.toContain('Who ends up as leader?');
  expect(key).toMatch(/Left out.*Who ends up as leader\?/);
});

test('the keys come after all the sheets, and only they have answers and arrows', () => {
  const own = {
    scenario: worstCase('bully', 6),
    questions: ['messages'],
    discuss: 'Why?',
    modelAnswer: 'Because.',
  };
  const { pages } = pagesOf(courseOf(own), 2);
  const holding = (text) => pages.map((page) => page.includes(text));
  expect(holding('Why?')).toEqual([true, true, true, true]);
  expect(holding('<b>29</b>')).toEqual([false, false, true, true]);
  expect(holding('Because.')).toEqual([false, false, true, true]);
  const paths = pages.map((page) => page.split('<figure')[1].split('<path').length);
  expect(paths[2]).toBeGreaterThan(paths[0] + 29);
});

test('a teacher’s text stays text', () => {
  const text = '<script>"&</title>';
  const own = { scenario: race, title: text, briefing: text, discuss: text, modelAnswer: text };
  const choice = { question: text, choices: [text, 'b'], answer: text };
  const course = { title: text, rounds: [own, choice, { puzzle: 'two-crowns' }] };
  const { html } = pagesOf(course);
  expect(html).not.toContain('<script');
  expect(html.split('&#60;script&#62;&#34;&#38;&#60;/title&#62;')).toHaveLength(14);
  expect(asJson(course, 0, 1).rounds.slice(1)).toEqual([
    { question: text, answers: { choice: text } },
    { puzzle: 'two-crowns', answers: {} },
  ]);
});

test.each(FAMILIES.flatMap(({ examples }) => examples.slice(0, 1)))(
  '$name prints with every question, in every language',
  ({ scenario }) => {
    const course = courseOf({ scenario, questions: [...QUESTION_KINDS] });
    expect(Object.keys(asJson(course, 3, 1).rounds[0].answers)).toEqual(
      expect.arrayContaining(['winner', 'outcomes', 'next', 'mistake']),
    );
    for (const language of LANGUAGES) {
      expect(pagesOf(course, 1, language).html).not.toMatch(/undefined|NaN|\[object|var\(--/);
    }
  },
);
