import { expect, test } from 'vitest';
import { describeMisconception } from './misconception-text';
import { misconceptionKey, misconceptionsOf } from './misconceptions';
import { atMove, FIVE_IS_DOWN, playStory } from './testing/stories';
import { starting } from '../sim/testing/scenarios';

const RING = { algorithm: 'ring', processes: [5, 1, 2], events: starting(5) };
const ok = (to) => ({ to, kind: 'ok' });
const election = (to) => ({ to, kind: 'election' });

function slipsAt(scenario, move, change) {
  const { records, world } = playStory(scenario, { slip: atMove(move, change) });
  return misconceptionsOf(records[move - 1]).map((slip) => ({
    key: misconceptionKey(slip),
    ...describeMisconception(world.algorithm, slip),
  }));
}

test.each([
  [FIVE_IS_DOWN, 2, { sends: [ok(2)] }, ['Answered OK but did not start an election']],
  [FIVE_IS_DOWN, 2, { sends: [election(4), election(5)] }, ['Sent Election but did not send OK']],
  [FIVE_IS_DOWN, 2, { sends: [] }, ['Did not send OK', 'Did not send Election']],
  [FIVE_IS_DOWN, 1, { sends: [election(3)] }, ['Sent Election to the wrong receivers']],
  [FIVE_IS_DOWN, 4, { sends: [ok(3)] }, ['Sent OK when none was due']],
  [FIVE_IS_DOWN, 4, { leader: 3 }, ['Named a leader too soon']],
  [RING, 2, { sends: [{ ...election('next'), id: 1 }] }, ['Wrote the wrong id on Election']],
  [RING, 5, { leader: undefined }, ['Sent Elected but did not name the leader']],
  [RING, 5, { leader: 1 }, ['Sent Elected but named the wrong leader']],
  [RING, 5, {}, []],
])('%#: a slip gets its name', (scenario, move, change, names) => {
  expect(slipsAt(scenario, move, change).map(({ en }) => en)).toEqual(names);
});

test('the name is in each language', () => {
  expect(slipsAt(FIVE_IS_DOWN, 2, { sends: [ok(2)] })).toMatchObject([
    { es: 'Respondió OK, pero no convocó una elección' },
  ]);
  expect(slipsAt(FIVE_IS_DOWN, 2, { sends: [ok(2)] })[0].pt).toMatch(/não convocou uma eleição$/);
});

test('a slip is counted together across processes, and apart across rules', () => {
  const keyAt = (move, change) => slipsAt(FIVE_IS_DOWN, move, change)[0].key;
  expect(keyAt(2, { sends: [ok(2)] })).toBe(keyAt(3, { sends: [ok(2)] }));
  // Moves 2 and 5 both leave out an OK, but P4 is already electing.
  expect(keyAt(2, { sends: [] })).not.toBe(keyAt(5, { sends: [] }));
});
