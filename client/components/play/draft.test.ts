import { expect, test } from 'vitest';
import { bully } from '../../../shared/algorithms/bully/variants';
import { hirschbergSinclair } from '../../../shared/algorithms/hirschberg-sinclair/variants';
import * as edit from './draft';

const [ELECTION, OK] = bully.kinds;
const [PROBE] = hirschbergSinclair.kinds;

function sending(draft, kind, ...receivers) {
  return receivers.reduce(edit.toggleReceiver, edit.beginMessage(draft, kind));
}

test('a message is asked for field by field, and then its receivers', () => {
  let draft = edit.beginMessage(edit.EMPTY_DRAFT, PROBE);
  const asked = [{ id: 4 }, { hops: 2 }, { to: ['next'] }].map((reply) => {
    const gap = edit.gapIn(hirschbergSinclair, draft);
    draft = edit.changeMessage(draft, reply);
    return gap.field?.name ?? gap.asks;
  });
  expect(asked).toEqual(['id', 'hops', 'receivers']);
  expect(edit.gapIn(hirschbergSinclair, draft)).toBeUndefined();
  expect(edit.toAnswer(draft)).toEqual({ sends: [{ kind: 'probe', id: 4, hops: 2, to: 'next' }] });
});

test('receivers are kept in order, and taking back the last asks for them again', () => {
  const draft = sending(edit.EMPTY_DRAFT, ELECTION, 10, 9, 4, 4);
  expect(draft.parts).toEqual([{ kind: 'election', to: [9, 10] }]);
  expect(edit.gapIn(bully, [9, 10].reduce(edit.toggleReceiver, draft)).asks).toBe('receivers');
});

test('beginning a kind again replaces it, unless something is written on it', () => {
  const draft = sending(sending(sending(edit.EMPTY_DRAFT, OK, 1), ELECTION, 4), OK, 2);
  expect(draft.parts).toEqual([
    { kind: 'election', to: [4] },
    { kind: 'ok', to: [2] },
  ]);
  expect(sending(sending(edit.EMPTY_DRAFT, PROBE, 'next'), PROBE).parts).toHaveLength(2);
});

test('cancelling gives up only what is unfinished', () => {
  const okToP2 = sending(edit.EMPTY_DRAFT, OK, 2);
  const naming = edit.beginNaming(okToP2);
  expect(edit.gapIn(bully, naming)).toEqual({ asks: 'leader' });
  expect(edit.cancel(naming)).toEqual(okToP2);
  const named = { ...naming, leader: null };
  expect(edit.cancel(edit.beginMessage(named, ELECTION))).toEqual({ ...okToP2, leader: null });
});

test('equal messages share a line, but a repeat to one receiver does not', () => {
  const sends = [1, 2, 1].map((to) => ({ kind: 'ok', to }));
  expect(edit.partsOf(sends).map(({ to }) => to)).toEqual([[1, 2], [1]]);
});
