import { describe, expect, it } from 'vitest';
import { EMPTY_DRAFT, pickKind } from './draft';
import { currentInput, sameKindWaiting } from './inputs';

function message(serial, from, kind, offered = true) {
  return { serial, type: 'message', from, message: { kind }, offered };
}

const begun = pickKind(EMPTY_DRAFT, 'ok');
const two = [message(1, 1, 'election'), message(2, 2, 'election')];
const interrupted = [
  { serial: 3, type: 'start', offered: true },
  ...two.map((input) => ({ ...input, offered: false })),
];

describe('the input on screen', () => {
  it('is the oldest, unless the player chose another', () => {
    expect(currentInput(two, { drafts: {} }).serial).toBe(1);
    expect(currentInput(two, { drafts: {}, chosen: 2 }).serial).toBe(2);
  });

  it('stays while its answer is half made, though another jumps the queue', () => {
    expect(currentInput(interrupted, { drafts: { 2: begun }, chosen: 2 }).serial).toBe(2);
  });

  it('gives way when nothing would be lost', () => {
    expect(currentInput(interrupted, { drafts: { 2: EMPTY_DRAFT }, chosen: 2 }).serial).toBe(3);
  });

  it('is the half-made one again after the interruption', () => {
    expect(currentInput(two, { drafts: { 2: begun }, chosen: 3 }).serial).toBe(2);
  });

  it('is none when the chosen one has been answered', () => {
    expect(currentInput([], { drafts: { 2: begun }, chosen: 2 })).toBeUndefined();
  });
});

describe('sending nothing', () => {
  it('covers the messages of the same kind that it can reach', () => {
    const inputs = [
      message(1, 4, 'ok'),
      message(2, 5, 'ok'),
      message(3, 6, 'coordinator'),
      message(4, 6, 'ok', false),
      message(5, 4, 'ok', false),
    ];
    expect(sameKindWaiting(inputs, inputs[0])).toEqual([2, 5]);
  });

  it('covers nothing more for an input that is no message', () => {
    expect(sameKindWaiting(interrupted, interrupted[0])).toEqual([]);
  });
});
