import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bully } from '../../../shared/algorithms/bully/variants';
import { ring, ringList } from '../../../shared/algorithms/ring/variants';
import { sameMessages } from '../../../shared/referee/differences';
import {
  activePart,
  addPart,
  changeActivePart,
  EMPTY_DRAFT,
  firstGap,
  isEmpty,
  partsOf,
  pickKind,
  removePart,
  toAnswer,
  toggleGroup,
  toggleReceiver,
} from './draft';

const okTo2 = toggleReceiver(pickKind(EMPTY_DRAFT, 'ok'), 2);
const okAndElection = toggleGroup(pickKind(okTo2, 'election'), [10, 4]);

describe('a draft', () => {
  it('starts as "send nothing", ready to send', () => {
    expect(toAnswer(EMPTY_DRAFT)).toEqual({ sends: [] });
    expect(firstGap(bully, EMPTY_DRAFT)).toBeUndefined();
  });

  it('gives each kind its own receivers, in numeric order', () => {
    expect(toAnswer(okAndElection).sends).toEqual([
      { kind: 'ok', to: 2 },
      { kind: 'election', to: 4 },
      { kind: 'election', to: 10 },
    ]);
  });

  it('can name process 0', () => {
    const draft = { ...EMPTY_DRAFT, leader: 0 };
    expect(isEmpty(draft)).toBe(false);
    expect(toAnswer(draft)).toEqual({ sends: [], leader: 0 });
  });

  it('forgets a kind that was picked and never used', () => {
    const changedMind = pickKind(pickKind(EMPTY_DRAFT, 'ok'), 'election');
    expect(changedMind.parts).toEqual([{ kind: 'election', to: [] }]);
    expect(isEmpty(pickKind(changedMind, 'election'))).toBe(true);
  });

  it('goes back to a message without losing it', () => {
    const back = pickKind(okAndElection, 'ok');
    expect(activePart(back)).toEqual({ kind: 'ok', to: [2] });
    expect(toAnswer(back)).toEqual(toAnswer(okAndElection));
  });

  it('replaces the receivers with a group, and clears them at a second tap', () => {
    const group = toggleGroup(okTo2, [4, 5]);
    expect(activePart(group).to).toEqual([4, 5]);
    expect(activePart(toggleGroup(group, [4, 5])).to).toEqual([]);
  });

  it('stays on its message when another is removed', () => {
    expect(activePart(removePart(okAndElection, 0)).kind).toBe('election');
    expect(activePart(removePart(okAndElection, 1))).toBeUndefined();
  });

  it('asks for every field, then for a receiver', () => {
    let draft = pickKind(EMPTY_DRAFT, 'elected');
    const asked = [];
    for (const change of [{ id: 0 }, { by: 3 }, { to: ['next'] }]) {
      asked.push(firstGap(ringList, draft).field?.name ?? 'to');
      draft = changeActivePart(draft, change);
    }
    expect(asked).toEqual(['id', 'by', 'to']);
    expect(firstGap(ringList, draft)).toBeUndefined();
  });

  it('can make the mistake of passing a token on and standing as well', () => {
    const token = (draft, id) =>
      toggleReceiver(changeActivePart(addPart(draft, 'election'), { id }), 'next');
    const draft = token(token(EMPTY_DRAFT, 3), 7);
    expect(firstGap(ring, draft)).toBeUndefined();
    expect(toAnswer(draft).sends.map(({ id }) => id)).toEqual([3, 7]);
  });

  it('shows any answer as lines that hold the same messages', () => {
    const message = fc.record({
      kind: fc.constantFrom('election', 'elected'),
      id: fc.nat(2),
      to: fc.constantFrom('next', 'previous'),
    });
    fc.assert(
      fc.property(fc.array(message), (sends) =>
        sameMessages(toAnswer({ parts: partsOf({ sends }) }).sends, sends),
      ),
      { seed: 1 },
    );
  });
});
