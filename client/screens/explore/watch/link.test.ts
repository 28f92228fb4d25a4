import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, algorithmNamed } from '../../../../shared/algorithms';
import { seededRandom } from '../../../../shared/model/random';
import { InvalidFile } from '../../../../shared/model/schema';
import { simulate } from '../../../../shared/sim/simulate';
import { draftOf, problemsInClass, tidied } from '../../../components/scenario/draft';
import {
  addLikelyEvent,
  addSlowLink,
  retyped,
  toggleCutOff,
  toggleDown,
  toggleStarter,
} from '../../../components/scenario/edit-events';
import { addProcess, shuffleIds, withProcesses } from '../../../components/scenario/edit-processes';
import { openingScenario } from '../../../components/scenario/samples';
import { cleanLink } from '../../../lib/clean-link';
import { readQuery } from '../query';
import { exampleNamed, exampleOf, EXAMPLES, withoutExampleLimit } from './examples';
import { readScenarioQuery } from './read-link';
import { scenarioQuery } from './scenario-link';

const random = seededRandom(1);
const race = exampleNamed('recovery-race').scenario;
const read = (query) => readScenarioQuery(readQuery(query), random);
const play = (scenario) => simulate(algorithmNamed(scenario.algorithm), scenario);

describe('the opening scenario', () => {
  test('is a ring of random strengths that starts from the first process', () => {
    const scenario = read('');
    expect(scenario.algorithm).toBe('ring');
    expect(scenario.events).toEqual([{ at: 0, start: scenario.processes[0] }]);
    expect(read('').processes).not.toEqual(scenario.processes);
  });

  test('of Bully has processes 0 to 7, with 7 down and 4 noticing', () => {
    const expected = { processes: [0, 1, 2, 3, 4, 5, 6, 7], down: [7], events: [{ start: 4 }] };
    expect(read('?algorithm=bully')).toMatchObject(expected);
  });

  test.each(ALGORITHMS)('of $name can be hosted, and elects a leader', ({ name }) => {
    const scenario = read(`algorithm=${name}`);
    expect(problemsInClass(draftOf(scenario))).toEqual([]);
    expect(play(scenario).outcome).toBe('elected');
  });
});

describe('the link', () => {
  const raceQuery = 'algorithm=bully&processes=1,2,3,4&down=4&events=start:3@0,recover:4@2&delay=1';

  test('is readable', () => {
    expect(scenarioQuery(race)).toBe(raceQuery);
  });

  test('survives capitals, spaces, escapes and fields that others add', () => {
    const typed = '?Algorithm=Bully&processes=1, 2,3,4,&down=4&events=Start%3A3 @ 0,recover:4@2';
    expect(read(`${typed}&utm_source=mail&seed=x&edges=none`)).toEqual(race);
  });

  test.each(['&amp;', '&amp;amp;', '&AMP%3B', '&#38;'])('survives & written as %s', (escaped) => {
    const link = cleanLink(`http://localhost/explore?${raceQuery.replaceAll('&', escaped)}`);
    expect(read(new URL(link).search)).toEqual(race);
  });

  test.each(['.', ')', ').', '%3E', '%22', '%E2%80%9D,', '!?', '*'])(
    'survives a last %s',
    (end) => {
      expect(read(raceQuery + end)).toEqual(race);
    },
  );

  test('carries slow links, timeouts and the budget', () => {
    const query = `${raceQuery.replace('delay=1', 'delay=0')}&slowLinks=2-3:5&answer=3&budget=50`;
    const slowLinks = [{ from: 2, to: 3, delay: 5 }];
    const scenario = { ...race, delay: 0, slowLinks, timeouts: { answer: 3 }, budget: 50 };
    expect(read(query)).toEqual(scenario);
    expect(scenarioQuery(scenario)).toBe(query);
  });

  test('carries faults of the network', () => {
    const events = 'partition:1.2/3@0,lose:2-3@1,slow:1-4:6@2,heal@9';
    const query = `algorithm=bully&processes=1,2,3,4&events=${events}&delay=1`;
    expect(read(query).events).toEqual([
      { at: 0, partition: [[1, 2], [3]] },
      { at: 1, lose: { from: 2, to: 3 } },
      { at: 2, slow: { from: 1, to: 4, delay: 6 } },
      { at: 9, heal: true },
    ]);
    expect(scenarioQuery(read(query))).toBe(query);
  });

  test.each(EXAMPLES)('of the example $name opens the same run', ({ name, scenario }) => {
    const opened = read(scenarioQuery(scenario));
    expect(exampleOf(opened).name).toBe(name);
    expect(play(opened)).toEqual(play(scenario));
  });

  test('brings back whatever any series of edits has made', () => {
    const adding = (type) => (scenario, id, at) => ({
      ...scenario,
      events: [...(scenario.events ?? []), { at, ...retyped(scenario, { crash: id }, type) }],
    });
    const edits = [
      (scenario) => addProcess(scenario, random),
      (scenario) => shuffleIds(scenario, random),
      (scenario, id) => {
        const others = scenario.processes.filter((other) => other !== id);
        return withProcesses(scenario, others.length < 2 ? [...others, id] : others);
      },
      toggleDown,
      toggleStarter,
      toggleCutOff,
      addLikelyEvent,
      addSlowLink,
      ...['partition', 'heal', 'lose', 'slow'].map(adding),
    ];
    const step = fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.nat(3));
    fc.assert(
      fc.property(fc.constantFrom(...ALGORITHMS), fc.array(step), (algorithm, steps) => {
        let scenario = openingScenario(algorithm, random);
        for (const [edit, position, tick] of steps) {
          scenario = edit(scenario, scenario.processes[position % scenario.processes.length], tick);
        }
        expect(read(scenarioQuery(scenario))).toEqual(tidied(scenario));
      }),
      { seed: 1 },
    );
  });

  test.each([
    ['processes=1,two', /processes: "two" should look like "3"/],
    ['processes=1,2&events=start:1@', /events: "start:1@"/],
    ['processes=1,2&events=lose:1@2', /should look like "lose:2-3@0"/],
    ['processes=1,2&events=partition:1.2/2@0', /process 2 is on two sides/],
    ['delay=soon', /delay: "soon"/],
    ['algorithm=paxos', /algorithm/],
    ['processes=1,2,2', /processes/],
    ['processes=1,2&down=3', /down/],
    [`processes=${[...Array(37).keys()]}`, /36/],
  ])('%s is refused with its cause', (query, cause) => {
    expect(() => read(query)).toThrow(InvalidFile);
    expect(() => read(query)).toThrow(cause);
  });
});

test('an example’s limit of moves goes with the first edit, and the user’s own stays', () => {
  const { scenario } = exampleNamed('ring-orphan');
  const healthy = { ...scenario, events: scenario.events.slice(0, 1) };
  expect(withoutExampleLimit(scenario, healthy).budget).toBeUndefined();
  expect(withoutExampleLimit(scenario, { ...scenario, budget: 30 }).budget).toBe(30);
  expect(withoutExampleLimit(healthy, { ...healthy, delay: 2 }).budget).toBe(24);
  expect(withoutExampleLimit(race, scenario).budget).toBe(24);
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
  expect(play(exampleNamed(name).scenario)).toMatchObject(result);
});
