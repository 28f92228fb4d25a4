import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHM_NAMES, algorithmNamed } from '../../../../shared/algorithms';
import { seededRandom } from '../../../../shared/model/random';
import { InvalidFile } from '../../../../shared/model/schema';
import { simulate } from '../../../../shared/sim/simulate';
import { readQuery } from '../query';
import { exampleNamed } from './examples';
import { setupOf as asSetup } from './setup';
import { readSetupQuery, UnreadableLink } from './read-link';
import {
  addProcess,
  changeStrength,
  moveProcess,
  openingSetup,
  removeProcess,
  shuffleStrengths,
  withAlgorithm,
} from './setup';
import { isDownAt, startersOf, toggleDown, toggleStarter } from './setup-events';
import { setupQuery } from './setup-link';

const random = seededRandom(1);
const race = asSetup(exampleNamed('recovery-race').scenario);
const read = (query) => readSetupQuery(readQuery(query), random);

describe('the opening set-up', () => {
  test('is a ring of random strengths that starts from the first process', () => {
    const setup = read('');
    expect(setup.algorithm).toBe('ring');
    expect(startersOf(setup)).toEqual([setup.processes[0]]);
    expect(read('').processes).not.toEqual(setup.processes);
  });

  test('of Bully has processes 0 to 7, with 7 down and 4 noticing', () => {
    const expected = { processes: [0, 1, 2, 3, 4, 5, 6, 7], down: [7], events: [{ start: 4 }] };
    expect(read('?algorithm=bully')).toMatchObject(expected);
    expect(withAlgorithm(read(''), 'bully', random)).toMatchObject(expected);
  });

  test('does not replace a set-up that suits the new variant', () => {
    const algorithm = 'bully-tanenbaum';
    expect(withAlgorithm(race, algorithm, random)).toEqual({ ...race, algorithm });
  });
});

describe('editing', () => {
  test('a process takes its part with it to its new strength', () => {
    expect(changeStrength(race, 4, ' P12 ')).toMatchObject({
      processes: [1, 2, 3, 12],
      down: [12],
      events: [{ start: 3 }, { at: 2, recover: 12 }],
    });
  });

  test('a duplicate strength is refused, but a process may keep its own', () => {
    expect(changeStrength(race, 4, '02')).toEqual({ type: 'taken', strength: 2 });
    expect(changeStrength(race, 4, '4')).toEqual(race);
  });

  test.each(['', 'x', '-1', '2.5', '1e3', '99999999999'])('"%s" is no strength', (typed) => {
    expect(changeStrength(race, 4, typed)).toEqual({ type: 'not-whole' });
  });

  test('there are always from 2 to 30 processes', () => {
    const large = Array.from({ length: 40 }).reduce((setup) => addProcess(setup, random), race);
    expect(large.processes).toHaveLength(30);
    expect(large.processes.reduce(removeProcess, large).processes).toEqual([29, 30]);
  });

  test('a process moves round the ring, past either end', () => {
    expect(moveProcess(race, 2, 1).processes).toEqual([1, 3, 2, 4]);
    expect(moveProcess(race, 4, 1).processes).toEqual([4, 2, 3, 1]);
    expect(moveProcess(race, 1, -1).processes).toEqual([4, 2, 3, 1]);
  });

  test('clicks build the recovery race, and a second click undoes one', () => {
    const bare = { ...race, down: [], events: [] };
    const started = toggleStarter(toggleDown(bare, 4), 3);
    expect(toggleDown(started, 4, 2)).toEqual(race);
    expect(toggleDown(race, 4, 2)).toEqual(started);
    expect(toggleStarter(toggleDown(started, 4), 3)).toEqual(bare);
  });

  test('nobody is both down and a starter', () => {
    expect(startersOf(toggleDown(race, 3))).toEqual([]);
    expect(isDownAt(toggleStarter(race, 4), 4, 0)).toBe(false);
  });
});

describe('the link', () => {
  const raceQuery = 'algorithm=bully&processes=1,2,3,4&down=4&events=start:3@0,recover:4@2&delay=1';

  test('is readable', () => {
    expect(setupQuery(race)).toBe(raceQuery);
  });

  test('survives capitals, spaces, escapes and fields that others add', () => {
    const typed = '?Algorithm=Bully&processes=1, 2,3,4,&down=4&events=Start%3A3 @ 0,recover:4@2';
    expect(read(`${typed}&utm_source=mail`)).toEqual(race);
  });

  test.each(['&amp;', '&amp;amp;', '&AMP%3B', '&#38;'])('survives & written as %s', (escaped) => {
    expect(read(raceQuery.replaceAll('&', escaped))).toEqual(race);
  });

  test.each(['.', ')', ').', '%3E', '%22', '%E2%80%9D,', '!?', '*'])(
    'survives a last %s',
    (end) => {
      expect(read(raceQuery + end)).toEqual(race);
    },
  );

  test('carries slow links, timeouts and the budget', () => {
    const setup = {
      ...asSetup(exampleNamed('slow-link').scenario),
      delay: 0,
      timeouts: { answer: 3 },
      budget: 50,
    };
    expect(read(setupQuery(setup))).toEqual(setup);
  });

  test('brings back whatever any series of edits has made', () => {
    const edits = [
      (setup) => addProcess(setup, random),
      (setup) => shuffleStrengths(setup, random),
      (setup, id) => moveProcess(setup, id, 1),
      removeProcess,
      toggleDown,
      toggleStarter,
    ];
    const step = fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.nat(3));
    fc.assert(
      fc.property(fc.constantFrom(...ALGORITHM_NAMES), fc.array(step), (algorithm, steps) => {
        let setup = openingSetup(algorithm, random);
        for (const [edit, position, tick] of steps) {
          setup = edit(setup, setup.processes[position % setup.processes.length], tick);
        }
        expect(read(setupQuery(setup))).toEqual(setup);
      }),
      { seed: 1 },
    );
  });

  test.each([
    ['processes=1,two', UnreadableLink, /processes: "two"/],
    ['processes=1,2&events=start:1@', UnreadableLink, /events: "start:1@"/],
    ['delay=soon', UnreadableLink, /delay: "soon"/],
    ['algorithm=raft', InvalidFile, /algorithm/],
    ['processes=1,2,2', InvalidFile, /processes/],
    ['processes=1,2&down=3', InvalidFile, /down/],
    [`processes=${[...Array(31).keys()]}`, InvalidFile, /30/],
  ])('%s is refused with its cause', (query, sort, cause) => {
    expect(() => read(query)).toThrow(sort);
    expect(() => read(query)).toThrow(cause);
  });
});

test.each([
  ['bully-worst', { outcome: 'elected', total: 29 }],
  ['bully-best', { outcome: 'elected', total: 4 }],
  ['winner-dies', { outcome: 'elected', leader: 3, sentBy: { 2: 6, 4: 3 } }],
  ['recovery-race', { outcome: 'split' }],
  ['slow-link', { outcome: 'elected', messages: { coordinator: 3 } }],
  ['false-suspicion', { outcome: 'split' }],
  ['ring-one-worst', { outcome: 'elected', total: 17 }],
  ['ring-all-best', { outcome: 'elected', messages: { election: 11 } }],
  ['ring-all-worst', { outcome: 'elected', messages: { election: 21 } }],
  ['ring-skip', { outcome: 'elected', leader: 8 }],
  ['ring-orphan', { outcome: 'endless' }],
  ['ring-dead-leader', { outcome: 'wrong-leader', leader: 9 }],
])('the example %s does what its name says', (name, result) => {
  const setup = asSetup(exampleNamed(name).scenario);
  expect(simulate(algorithmNamed(setup.algorithm), setup)).toMatchObject(result);
});
