import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  advance,
  choicesAt,
  choose,
  FIRST_PLACE,
  isRecap,
  isTryOut,
  progressOf,
  retreat,
  rightChoiceAt,
  storyNamed,
} from '.';
import { rulesAt, shotAt } from './script';
import { everyPlace } from './testing/walk';

const story = storyNamed('bully');
const places = everyPlace(story);
const question = places.find((place) => choicesAt(story, place));
const cardAt = (place) => rulesAt(story, 'bully', place).map(({ name }) => name);

test('a wrong choice earns nothing, and is taken back to the choices that are left', () => {
  expect([choicesAt(story, question), rightChoiceAt(story, question)]).toEqual([[0, 1, 2], 1]);
  const wrong = choose(story, question, 2);
  expect([choicesAt(story, wrong), cardAt(wrong)]).toEqual([undefined, ['goal']]);

  const again = advance(story, wrong);
  expect(choicesAt(story, again)).toEqual([0, 1]);
  for (const closed of [2, 3, -1, 0.5]) expect(choose(story, again, closed)).toEqual(again);

  const right = choose(story, again, 1);
  expect(cardAt(right)).toEqual(['goal', 'notice']);
  expect(choose(story, right, 0)).toEqual(right);
  expect(advance(story, right)).toEqual({ scene: question.scene + 1, beat: 0 });
});

test('a decision that nobody makes gets its right choice', () => {
  expect(advance(story, question)).toEqual(choose(story, question, 1));
});

test('the story ends with the try-out and the recap, and can be walked back', () => {
  expect(places.filter((place) => isTryOut(story, place))).toEqual([places.at(-2)]);
  expect(places.filter((place) => isRecap(story, place))).toEqual([places.at(-1)]);
  expect([FIRST_PLACE, places.at(-1)].map((place) => progressOf(story, place))).toEqual([
    { scene: 1, scenes: 12 },
    { scene: 12, scenes: 12 },
  ]);

  const [forth, back] = [[], []];
  for (let place = FIRST_PLACE; place; place = advance(story, place)) forth.push(place);
  for (let place = forth.at(-1); place; place = retreat(story, place)) back.unshift(place);
  expect(back).toEqual(forth);
});

test('a place from another edition of the story shows something, and leads to the end', () => {
  const index = fc.integer({ min: -2, max: 14 });
  const stored = fc.record(
    { scene: index, beat: index, chosen: index, tried: fc.array(index) },
    { requiredKeys: ['scene', 'beat'] },
  );
  const property = fc.property(stored, (start) => {
    const atEnd = isTryOut(story, start) || isRecap(story, start);
    expect(shotAt(story, 'no-such-variant', start) === undefined).toBe(atEnd);
    expect(choicesAt(story, start)).not.toEqual([]);
    let place = start;
    for (let steps = 0; place && steps <= places.length; steps += 1) place = advance(story, place);
    expect(place).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
