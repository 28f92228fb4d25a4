import { describe, expect, it } from 'vitest';
import { ALGORITHM_NAMES } from '../../../shared/algorithms';
import { seededRandom } from '../../../shared/model/random';
import { LESSONS } from '../../../shared/teaching/lessons';
import { sideCutOff, toggleSide } from './cut';
import {
  draftOf,
  problemsInClass,
  problemsOf,
  textOf,
  tidied,
  withScenario,
  withText,
} from './draft';
import { isDownAt, startsAt, toggleCutOff, toggleDown, toggleStarter } from './edit-events';
import { addProcess, removeLastProcess, withAlgorithm } from './edit-processes';
import { readEdges } from './notation';
import { PROCESSES, typedFieldsOf } from './typed-fields';

const random = seededRandom(1);
const bare = { algorithm: 'bully', processes: [1, 2, 3, 4] };
const race = {
  ...bare,
  down: [4],
  events: [
    { at: 0, start: 3 },
    { at: 2, recover: 4 },
  ],
};
const typing = (text, scenario = race) => withText(draftOf(scenario), PROCESSES, text);

/** Types every field's own text into it again. */
function retypedWhole(scenario) {
  const retype = (draft, field) => withText(draft, field, textOf(draft, field));
  return typedFieldsOf(scenario).reduce(retype, draftOf(scenario));
}

describe('a draft', () => {
  it('gives back what it was given, with the fields that the editor does not show', () => {
    const scenario = {
      algorithm: 'ring',
      processes: [3, 0, 7],
      down: [7],
      events: [
        { at: 0, start: 0 },
        { at: 4, recover: 7 },
      ],
      delay: 0,
      slowLinks: [{ from: 3, to: 0, delay: 5 }],
      timeouts: { coordinator: 9 },
      budget: 40,
      horizon: 100,
      network: { seed: 2, loss: 0.25 },
    };
    expect(tidied(retypedWhole(scenario).scenario)).toStrictEqual(scenario);
  });

  it.each(LESSONS)('can start from the lesson $id', (lesson) => {
    const [algorithm] = lesson.algorithms;
    const scenario = lesson.scenario(algorithm, lesson.seats(algorithm).min, seededRandom(1));
    const draft = retypedWhole(scenario);
    expect(problemsOf(draft)).toEqual([]);
    expect(tidied(draft.scenario)).toEqual(tidied(scenario));
  });

  it.each(ALGORITHM_NAMES)('stays valid on the way to %s and back', (name) => {
    const there = withAlgorithm({ ...race, timeouts: { answer: 3 } }, name);
    expect(problemsInClass(draftOf(there))).toEqual([]);
    expect(withAlgorithm(there, 'bully')).toMatchObject(race);
  });

  it('keeps a slip as it was typed, names its cause, and drops it when a click replaces it', () => {
    const slip = typing('1, 02, 2');
    expect(problemsOf(slip)).toMatchObject([{ type: 'duplicate-id', id: 2, path: ['processes'] }]);
    expect(slip.scenario).toEqual(race);
    expect(textOf(withScenario(slip, toggleDown(race, 1)), PROCESSES)).toBe('1, 02, 2');
    expect(problemsOf(withScenario(slip, addProcess(race, random)))).toEqual([]);
  });

  it('names an event about nobody, no starter, and everyone down', () => {
    const problems = (rest) => problemsInClass(draftOf({ ...bare, ...rest }));
    expect(problems({ events: [{ at: 0, crash: 9 }] })).toMatchObject([
      { type: 'unknown-id', id: 9, path: ['events', 0, 'crash'] },
    ]);
    expect(problems({})).toMatchObject([{ type: 'nobody-starts' }]);
    expect(problems({ down: bare.processes })).toMatchObject([{ type: 'all-down' }]);
  });
});

describe('the list of processes', () => {
  it.each([
    '1 2 3',
    ' P1,p2 ; P3, ',
    '[1, 2, 3]',
    '１，２，３',
    'P1 -> P2 -> P3',
    '1→2→3',
    'P1 --> P2 --> P3 --> P1',
  ])('reads "%s"', (text) => {
    expect(typing(text)).toMatchObject({ scenario: { processes: [1, 2, 3] } });
  });

  it.each([
    ['', 'missing'],
    ...['x', '-1', '2.5', '1e3', '1-3'].map((text) => [text, 'unreadable']),
    ['99999999999', 'too-large'],
    ['1, 2, 1', 'duplicate-id'],
    [[...Array(37).keys()].join(' '), 'too-many'],
  ])('refuses "%s": %s', (text, type) => {
    expect(problemsOf(typing(text))).toMatchObject([{ type }]);
  });

  it('lets a process take its part to a new id or place, or away with it', () => {
    expect(typing('1, 2, 3, P12').scenario).toMatchObject({
      down: [12],
      events: [{ start: 3 }, { at: 2, recover: 12 }],
    });
    expect(typing('4 2 3 1').scenario).toEqual({ ...race, processes: [4, 2, 3, 1] });
    expect(typing('1 2 3').scenario).toMatchObject({ down: [], events: [{ start: 3 }] });
  });

  it('hands the start to the first live process if the starter is dropped', () => {
    expect(typing('4 2').scenario.events).toEqual([{ at: 0, start: 2 }, race.events[1]]);
    expect(typing('7 8').scenario.events).toEqual([{ at: 0, start: 7 }]);
    expect(typing('7 8', bare).scenario.events).toBeUndefined();
  });

  it('grows to 36 and shrinks to 2 by its buttons', () => {
    const times = Array.from({ length: 40 });
    const large = times.reduce((scenario) => addProcess(scenario, random), race);
    expect(large.processes).toHaveLength(36);
    expect(times.reduce(removeLastProcess, large).processes).toEqual([1, 2]);
  });

  it('gives a newcomer a cluster', () => {
    const clustered = { ...bare, algorithm: 'bully-clusters', clusters: [[1], [2, 3, 4]] };
    expect(typing('2 3 4 5 6', clustered).scenario.clusters).toEqual([[2, 3, 4, 5, 6]]);
  });
});

describe('clicks', () => {
  it('build the recovery race, and a second click undoes one', () => {
    const started = toggleStarter(toggleDown(bare, 4), 3);
    expect(toggleDown(started, 4, 2)).toEqual(race);
    expect(toggleDown(race, 4, 2)).toEqual(started);
    expect(tidied(toggleStarter(toggleDown(started, 4), 3))).toEqual(bare);
  });

  it('leave nobody both down and a starter', () => {
    expect(startsAt(toggleDown(race, 3), 3)).toBe(false);
    expect(isDownAt(toggleStarter(race, 4), 4)).toBe(false);
  });

  it('cut processes off, and heal the cut when the last is back', () => {
    const cut = toggleCutOff(toggleCutOff(bare, 1, 2), 2, 2);
    expect(cut.events).toEqual([{ at: 2, partition: [[1, 2]] }]);
    const healed = toggleCutOff(toggleCutOff(cut, 1, 5), 2, 5);
    expect(healed.events).toEqual([...cut.events, { at: 5, heal: true }]);
    expect(toggleCutOff(toggleCutOff(cut, 1, 2), 2, 2).events).toEqual([]);
  });

  it('never put a process on two sides', () => {
    expect(toggleSide([[1, 2]], 1, 2)).toEqual([[1], [2]]);
    expect(toggleSide([[1], [2]], 1, 1)).toEqual([[2, 1]]);
  });
});

it('a line drawn either way cuts off the smaller side', () => {
  const places = new Map([1, 2, 3].map((id) => [id, { x: 10 * id, y: 5 }]));
  const [top, bottom] = [0, 9].map((y) => ({ x: 25, y }));
  expect([sideCutOff(places, top, bottom), sideCutOff(places, bottom, top)]).toEqual([[3], [3]]);
  expect(sideCutOff(places, { x: 0, y: 0 }, { x: 50, y: 0 })).toEqual([]);
});

it.each(['1-2, 2-3', 'P1 – P2; P2 <-> P3', '1-2-3'])('reads the edges "%s"', (text) => {
  expect(readEdges(text, []).join(' ')).toBe('1,2 2,3');
});
