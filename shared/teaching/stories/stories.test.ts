// What every story promises. Each caption's own claim is tested beside its story.
import { describe, expect, test } from 'vitest';
import { STORIES } from '.';
import { ALGORITHMS } from '../../algorithms';
import { LANGUAGES } from '../../model/language';
import { offersAt } from '../../referee/table';
import { TEXTBOOKS } from '../textbooks';
import { filmOf } from './film';
import { rightChoiceOf } from './place';
import { rulesAt } from './script';
import { everyShot } from './testing/walk';
import { piecesOf } from './text';
import { tableFor } from './try-out';

/** Each must be marked as a new word where a story first uses it. */
const JARGON =
  /\b(process|id\b|leader|crown|crash|timer|announc|coordinator|electing|recover|token|lap\b|participant|term|candidate|majority|follower|log\b|stale|tick\b)|★/gi;

const TELLINGS = STORIES.flatMap((story) =>
  story.tellings.map((telling) => [telling.algorithm.name, story, telling]),
);

/** A message counts as one word. */
const plainly = (text) =>
  piecesOf(text)
    .map((piece) => piece.text ?? 'M')
    .join('');
const newWordsIn = (text) =>
  piecesOf(text).flatMap((piece) => (piece.type === 'new-word' ? piece.text.toLowerCase() : []));
const isWrong = (shot) => shot.chosen?.wrongRules !== undefined;

/** All that is on the screen with a shot. */
function textsOf({ caption, choices = [], chosen, earns }, language) {
  const labels = chosen ? [] : choices.map(({ label }) => label);
  return [caption, ...labels, ...(earns ? [earns.text] : [])].map((text) => text[language]);
}

test('every textbook has a variant that each story ends on, and the first has the defaults', () => {
  for (const { variants } of TEXTBOOKS) {
    expect(Object.keys(variants)).toEqual(STORIES.map(({ id }) => id));
    for (const { id, algorithms } of STORIES) expect(algorithms).toContain(variants[id]);
  }
  expect(Object.values(TEXTBOOKS[0].variants)).toEqual(
    STORIES.map(({ algorithms }) => algorithms[0]),
  );
});

describe.each(TELLINGS)('%s', (name, story, { algorithm, scenes, tryOut }) => {
  const shots = everyShot(story, name);
  const decisions = scenes.filter(({ choices }) => choices);

  test('a place means the same in every telling', () => {
    const shape = (scene) => [scene.beats.length, scene.choices?.length, rightChoiceOf(scene)];
    expect(scenes.map(shape)).toEqual(story.tellings[0].scenes.map(shape));
  });

  test('no caption has more than 20 words', () => {
    const captions = shots.flatMap(({ caption }) => Object.values(caption));
    expect(captions.filter((text) => plainly(text).split(/\s/).length > 20)).toEqual([]);
  });

  test('a decision has two to four choices, of which one is right and earns a rule', () => {
    for (const { choices } of decisions) {
      expect([2, 3, 4]).toContain(choices.length);
      expect(choices.filter(({ wrongRules }) => !wrongRules)).toHaveLength(1);
      for (const { wrongRules, outcome } of choices) expect(!outcome.earns).toBe(!!wrongRules);
    }
  });

  test('a right choice is played by real rules, and a wrong one leads up to the same question', () => {
    for (const shot of shots.filter(({ choices, chosen }) => choices && !chosen)) {
      expect(ALGORITHMS).toContain(shot.setUp.rules);
      for (const { wrongRules: rules = shot.setUp.rules } of shot.choices) {
        // A wrong rule may number its messages differently.
        const seen = (setUp) =>
          JSON.stringify(filmOf({ ...shot, setUp }).at(-1).scene).replace(/"serial":\d+/g, '');
        expect(seen({ ...shot.setUp, rules }), shot.caption.en).toBe(seen(shot.setUp));
      }
    }
  });

  test.each(LANGUAGES)(
    'in %s, no place or length is right more than half of the time',
    (language) => {
      const byLength = ({ choices }) =>
        [...choices.keys()].sort(
          (a, b) => choices[a].label[language].length - choices[b].label[language].length,
        );
      const habits = {
        first: () => 0,
        second: () => 1,
        last: ({ choices }) => choices.length - 1,
        shortest: (scene) => byLength(scene)[0],
        longest: (scene) => byLength(scene).at(-1),
      };
      const pays = (pick) =>
        decisions.filter((scene) => pick(scene) === rightChoiceOf(scene)).length >
        decisions.length / 2;
      expect(Object.keys(habits).filter((habit) => pays(habits[habit]))).toEqual([]);
    },
  );

  test.each(LANGUAGES)('in %s, no new word comes before the caption that shows it', (language) => {
    const seen = new Set();
    const early = [];
    for (const shot of shots) {
      const fresh = newWordsIn(shot.caption[language]);
      // A wrong choice may never be seen.
      early.push(...fresh.filter((word) => seen.has(word) || isWrong(shot)));
      const said = textsOf(shot, language).map(plainly).join(' ').toLowerCase();
      for (const word of said.split(/[^\p{L}\d★]+/u)) seen.add(word);
    }
    expect(early).toEqual([]);
  });

  test('jargon is shown before it is used', () => {
    let shown = '';
    const early = shots.flatMap((shot) => {
      shown += ` ${newWordsIn(shot.caption.en).join(' ')}`;
      const used = textsOf(shot, 'en').map(plainly).join(' ').toLowerCase().match(JARGON) ?? [];
      return used
        .filter((word) => !shown.includes(word))
        .map((word) => `${word}: ${shot.caption.en}`);
    });
    expect(early).toEqual([]);
  });

  test('a message is first named where it is first drawn, and a timer is not drawn unnamed', () => {
    const [named, drawn] = [new Set(), new Set()];
    let timerIsShown = false;
    for (const shot of shots) {
      const frames = filmOf(shot).map(({ scene }) => scene);
      const pieces = LANGUAGES.flatMap((language) => textsOf(shot, language).flatMap(piecesOf));
      const before = named.size;
      for (const { kind } of pieces) if (kind) named.add(kind);
      for (const { message } of frames.flatMap(({ arrows }) => arrows)) drawn.add(message.kind);
      expect(drawn, shot.caption.en).toEqual(named);
      if (isWrong(shot)) expect(named.size, shot.caption.en).toBe(before);
      timerIsShown ||= shot.caption.en.includes('*timer*');
      if (!timerIsShown) expect(shot.timers, shot.caption.en).toBeUndefined();
    }
    expect(named).toEqual(new Set(algorithm.kinds.map((kind) => kind.name)));
  });

  test('the card covers every rule that a player is marked on', () => {
    const marked = Object.entries(algorithm.rules).filter(
      ([, rule]) => !rule.unscored && !rule.routine,
    );
    const covered = rulesAt(story, name).flatMap(({ covers }) => covers);
    expect(covered.sort()).toEqual(marked.map(([rule]) => rule).sort());
  });

  test('the try-out offers its moves', () => {
    expect([1, 2]).toContain(tryOut.length);
    for (const move of tryOut)
      expect(offersAt(tableFor(algorithm, move))[0].process).toBe(move.you);
  });
});
