// What every algorithm must satisfy. Listing a family in the registry is what puts it here.
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../model/language';
import { messageKey } from '../model/message';
import { seededRandom } from '../model/random';
import { MODES } from '../model/run-file';
import { parseRunFile, parseScenario } from '../model/schema';
import { compare } from '../referee/comparison';
import { diagnose } from '../referee/diagnosis';
import { findingsOf } from '../referee/findings';
import { describeMisconception } from '../referee/misconception-text';
import { misconceptionsOf } from '../referee/misconceptions';
import { narrate } from '../referee/narration';
import { moveRecords, replayRunFile, toRunFile } from '../referee/run';
import { anyMessage } from '../referee/testing/random-table';
import { playStory } from '../referee/testing/stories';
import { timelineOf } from '../referee/timeline';
import { factIn, remindersIn } from '../referee/wording';
import { outcomeOf, resultOf } from '../sim/result';
import { randomOrder, simulate } from '../sim/simulate';
import { randomFault, scenariosOf } from '../sim/testing/any-scenario';
import { createWorld } from '../sim/world';
import { algorithmNamed, ALGORITHMS, FAMILIES } from '.';

const RUNS = { seed: 11, numRuns: 40 };

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Plays in a random order, with a teacher's fault, and one slip at the move of that number. */
function play(scenario, seed, { mode = 'consequences', slipAt } = {}) {
  const random = seededRandom(seed);
  const world = createWorld(algorithmNamed(scenario.algorithm), scenario);
  const faults = { [seed % 9]: [randomFault(random, scenario.processes)] };
  function slip(right, _input, moves) {
    if (moves !== slipAt) return right;
    const [first, ...rest] = right.sends;
    const other = anyMessage(world, right.process, random);
    const same = first && messageKey(first) === messageKey(other);
    return { ...right, sends: same ? rest : [other, ...rest] };
  }
  return playStory(scenario, { mode, faults, slip, order: randomOrder(seed) });
}

describe.each(ALGORITHMS)('$name', (algorithm) => {
  const holds = (check, options?) =>
    fc.assert(fc.property(scenariosOf(algorithm, options), fc.nat(), check), RUNS);

  test('is named after a folder, by which a phone finds it', async () => {
    const [folder] = readdirSync(new URL('.', import.meta.url))
      .filter((name) => algorithm.name.startsWith(name))
      .sort((a, b) => b.length - a.length);
    expect((await import(`./${folder}/variants.ts`)).default).toContain(algorithm);
  });

  test('changes nothing that it is given, and declares every rule, timer and phrase it uses', () => {
    const checked = {
      ...algorithm,
      react(self, memory, input) {
        const reaction = algorithm.react(self, deepFreeze(memory), deepFreeze(input));
        expect(algorithm.react(self, JSON.parse(JSON.stringify(memory)), input)).toEqual(reaction);
        expect(algorithm.rules).toHaveProperty([reaction.rule]);
        for (const timer in reaction.timers) expect(algorithm.timers).toHaveProperty([timer]);
        const shown = algorithm.summarize(self, reaction.memory, reaction.leader ?? null);
        for (const fact of [
          ...[...shown.states, shown.waitingFor].map((key) => [key]),
          ...(shown.facts ?? []),
        ]) {
          expect(algorithm.phrases).toHaveProperty([fact[0]]);
          expect(factIn('pt', algorithm, fact)).not.toContain('undefined');
        }
        expect(remindersIn('pt', algorithm, shown)).toMatch(/^(?!.*undefined)(.*\.)?$/);
        return reaction;
      },
    };
    fc.assert(
      fc.property(scenariosOf(algorithm), (scenario) => void simulate(checked, scenario)),
      { ...RUNS, numRuns: 8 },
    );
  });

  test('elects when nothing fails, in any order', () => {
    holds(
      (scenario, seed) => {
        // Timers that are drawn too close together may rightly keep an election going.
        const calm = { ...scenario, delay: 0, timeouts: undefined, budget: undefined };
        const incumbent = algorithm.init(createWorld(algorithm, calm).processes[0].self).leader;
        const down = incumbent === null ? [] : [incumbent];
        const events = [{ at: 0, start: calm.processes.find((id) => id !== incumbent) }];
        const { outcome, moves } = simulate(
          algorithm,
          { ...calm, down, events },
          randomOrder(seed),
        );
        expect(outcome).toBe('elected');
        expect(moves).toBeGreaterThan(0);
      },
      { faults: 0 },
    );
  });

  test.each(MODES)(
    'one slip draws one `wrong` in %s mode, and the file judges the same',
    (mode) => {
      holds((scenario, seed) => {
        const run = play(scenario, seed, { mode, slipAt: seed % 3 });
        const slipped = moveRecords(run)[seed % 3];
        fc.pre(slipped !== undefined && slipped.verdict !== 'unscored');
        expect(moveRecords(run).filter(({ verdict }) => verdict === 'wrong')).toEqual([slipped]);

        const file = parseRunFile(JSON.parse(JSON.stringify(toRunFile(run))), ALGORITHMS);
        expect(resultOf(replayRunFile(algorithm, file).world)).toEqual(resultOf(run.world));
        for (const misconception of misconceptionsOf(slipped)) {
          expect(describeMisconception(algorithm, misconception).es).not.toMatch(/undefined|null/);
        }
      });
    },
  );

  test('a faultless run is its own correct run, and is blamed on nobody', () => {
    holds((scenario, seed) => {
      const run = play(scenario, seed);
      const { rows, correct } = compare(run);
      expect(rows.filter(({ type }) => type !== 'same' && type !== 'fault')).toEqual([]);
      expect(resultOf(correct.world)).toEqual(resultOf(run.world));
      expect(diagnose(run) === undefined).toBe(outcomeOf(run.world) === 'elected');
      expect(diagnose(run)?.cause).not.toBe('order');
    });
  });

  test('the correct run beside a slip is faultless, and every step has words', () => {
    holds((scenario, seed) => {
      const timeline = timelineOf(play(scenario, seed, { slipAt: seed % 6 }));
      expect(moveRecords(timeline.correct).some(({ verdict }) => verdict === 'wrong')).toBe(false);
      const language = LANGUAGES[seed % LANGUAGES.length];
      const told = timeline.rows
        .slice(0, 30)
        .map((_row, at) => narrate(timeline, at + 1, language).text);
      const found = findingsOf(timeline).map(({ text }) => text[language]);
      expect([...told, ...found].join(' ')).not.toMatch(/undefined|null|NaN/);
    });
  });
});

describe.each(FAMILIES.filter(({ learn }) => learn))(
  '$variants.0.family.name',
  ({ variants, examples, learn }) => {
    const resultOfExample = (wanted) => {
      const { scenario } = examples.find(({ name }) => name === wanted);
      return simulate(algorithmNamed(scenario.algorithm), parseScenario(scenario, ALGORITHMS));
    };

    test('its Learn page explains each kind, and its examples are valid', () => {
      const kinds = variants[0].kinds.map(({ name }) => name).sort();
      for (const language of LANGUAGES)
        expect(Object.keys(learn.prose[language].kinds).sort()).toEqual(kinds);
      for (const name of learn.working) expect(resultOfExample(name).outcome, name).toBe('elected');
      for (const name of learn.failing)
        expect(resultOfExample(name).moves, name).toBeGreaterThan(0);
    });

    test('its faultless examples lie within its bounds', () => {
      const faultless = examples.filter(
        ({ name, scenario }) =>
          learn.working.includes(name) &&
          (scenario.events ?? []).every((event) => 'start' in event),
      );
      expect(faultless).not.toEqual([]);
      for (const { name, scenario } of faultless) {
        const { best, worst } = algorithmNamed(scenario.algorithm).bounds(scenario);
        expect(resultOfExample(name).total, name).toBeGreaterThanOrEqual(best.messages);
        expect(resultOfExample(name).total, name).toBeLessThanOrEqual(worst?.messages ?? Infinity);
      }
    });
  },
);
