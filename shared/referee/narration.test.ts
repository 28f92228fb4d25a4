import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../model/language';
import { findingsOf } from './findings';
import { narrate } from './narration';
import { replayRunFile, toRunFile } from './run';
import { playTable, tables } from './testing/random-table';
import { atMove, FIVE_IS_DOWN, forgottenOk, playStory } from './testing/stories';
import { starting } from '../sim/testing/scenarios';
import { isWrong, timelineOf } from './timeline';

const RING = { algorithm: 'ring', processes: [5, 1, 2], events: starting(5) };

function told(run, position, language = 'en') {
  const { heading, text } = narrate(timelineOf(run), position, language);
  return `${heading} ${text}`;
}

test('a right move is told with its rule', () => {
  const run = playStory(FIVE_IS_DOWN);
  expect(told(run, 0)).toBe('The beginning. P5 is down.');
  expect(told(run, 2)).toBe(
    'Step 2. P3 got Election from P2. It sent OK to P2 and Election to P4 and P5. What was sent to P5 never arrived.',
  );
  const { when, then } = run.world.algorithm.rules[run.records[1].rule];
  expect(narrate(timelineOf(run), 2, 'pt').rule).toEqual({ when: when.pt, then: then.pt });
});

test('a mistake is told with what the rule wanted and what followed', () => {
  expect(told(forgottenOk(), 5)).toBe(
    'Step 5, the only mistake. P4 got Election from P3. It did not answer P3 with OK. Without that message, P3 later sent Coordinator to P1 and P2, and named itself leader (step 8), which was right by what it knew. The election still ended as in the correct run.',
  );
  expect(told(forgottenOk(), 5, 'es')).toContain('No respondió a P3 con OK.');
  expect(told(forgottenOk(), 5, 'pt')).toContain('Não respondeu a P3 com OK.');
});

test.each([
  [
    { sends: [] },
    2,
    'It did not send Election 5 to the next process. In the correct run, P2 heard from it. That spoiled the election (stalled: not everyone has a leader).',
  ],
  [
    { sends: [{ to: 'next', kind: 'election', id: 1 }] },
    2,
    'It sent Election 1 to the next process instead of Election 5 to the next process. On getting that, P2 sent Election 2 to P5 (step 3), which was right by what it knew.',
  ],
  [{ leader: 2 }, 2, 'It named P2 as leader, where the rule names nobody.'],
  [{ leader: undefined }, 5, 'It did not name P5 as leader. It never named anyone else.'],
  [{ leader: 2 }, 5, 'It named P2 as leader instead of P5.'],
])('on a ring, %j at move %i', (change, move, text) => {
  expect(told(playStory(RING, { slip: atMove(move, change) }), move)).toContain(text);
});

test('a knock-on clears its player, and a second leader is pointed out', () => {
  const run = forgottenOk();
  expect(told(run, 7)).toMatch(/^Step 7, in the correct run only\. P3 got OK from P4\./);
  expect(told(run, 8)).toMatch(
    /^Step 8, an after-effect, not a mistake\..* right by what it knew\./,
  );
  expect(told(run, 9)).toContain('Two live processes now named themselves leader.');
  expect(findingsOf(timelineOf(run))).toMatchObject([{ type: 'rivalry', position: 9 }]);
});

test('a refused try and the answer that put it right share one timeline', () => {
  const run = forgottenOk('guided');
  expect(told(run, 5)).toBe(
    'Step 5, a wrong try. P4 got Election from P3. That try changed nothing: it did not answer P3 with OK.',
  );
  expect(told(run, 6)).toBe('Step 6. P4 got Election from P3. It sent OK to P3.');
});

test('an unfinished run goes on by the rules, and says so', () => {
  const whole = playStory(FIVE_IS_DOWN);
  const file = toRunFile(whole);
  const run = replayRunFile(whole.world.algorithm, { ...file, steps: file.steps.slice(0, 2) });
  expect(told(run, 3)).toMatch(/^Step 3, which the table did not reach\. P4 got/);
});

test('faults are told, and so is one that did nothing', () => {
  const faults = { 1: [{ crash: 3 }, { crash: 3 }, { slow: { from: 4, to: 2, delay: 5 } }] };
  const events = [...starting(2), { at: 30, recover: 5 }];
  const run = playStory({ ...FIVE_IS_DOWN, events }, { faults });
  expect([2, 3, 4].map((position) => told(run, position))).toEqual([
    'Step 2, from outside. P3 was crashed.',
    'Step 3, from outside. P3 was crashed. That changed nothing.',
    'Step 4, from outside. The link from P4 to P2 now has a delay of 5.',
  ]);
  const all = run.records.map((_record, index) => told(run, index + 1));
  expect(all.filter((text) => text.includes('At tick 30, P5 recovered.'))).toHaveLength(1);
});

test('every step of any run has words in each language, and only a wrong move is blamed', () => {
  const modes = fc.constantFrom('guided', 'consequences');
  const property = fc.property(
    tables,
    modes,
    fc.constantFrom(...LANGUAGES),
    (table, mode, language) => {
      const timeline = timelineOf(playTable(table, mode, 0.1));
      const narrations = timeline.rows.map((_row, index) => narrate(timeline, index + 1, language));
      expect(JSON.stringify([narrations, findingsOf(timeline)])).not.toMatch(
        /undefined|null|NaN| \./,
      );
      expect(narrations.map(({ tone }) => tone === 'mistake' || tone === 'refused')).toEqual(
        timeline.rows.map((row) => isWrong(row.table)),
      );
    },
  );
  fc.assert(property, { seed: 5, numRuns: 200 });
});
