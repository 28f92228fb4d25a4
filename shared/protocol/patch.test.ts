import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch, copyOf, updateCopy } from './patch';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

// Few keys and values, so that one view often resembles the last.
const { object: view } = fc.letrec((part) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'text', true, false),
    fc.array(part('value'), { maxLength: 3 }),
    part('object'),
  ),
  object: fc.dictionary(
    fc.constantFrom('a', 'b', '0', 'length', 'constructor'),
    fc.option(part('value'), { nil: undefined }),
    { maxKeys: 4, noNullPrototype: true },
  ),
}));

it('patches take a page through any series of views', () => {
  const property = fc.property(view, fc.array(view), (first, later) => {
    const copy = copyOf(first);
    let shown = overTheWire(first);
    for (const latest of later) {
      const patch = updateCopy(copy, latest);
      if (patch) shown = applyPatch(shown, overTheWire(patch));
      expect(shown).toEqual(overTheWire(latest));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('holds only what changed, even in a value that was changed in place', () => {
  const latest = { lesson: { text: 'long' }, students: [{ on: true }, { on: true }] };
  const copy = copyOf(latest);
  expect(updateCopy(copy, latest)).toBeUndefined();
  latest.students[1].on = false;
  expect(updateCopy(copy, latest)).toEqual({ students: { 1: { on: false } } });
});

it('never changes what is frozen, and sends its successor whole', () => {
  const [first, second] = [
    Object.freeze({ id: 1, text: 'a' }),
    Object.freeze({ id: 1, text: 'b' }),
  ];
  const copy = copyOf({ lesson: first });
  expect(copy.lesson).toBe(first);
  expect(updateCopy(copy, { lesson: first })).toBeUndefined();
  expect(updateCopy(copy, { lesson: second })).toEqual({ lesson: [second] });
  expect(copy.lesson).toBe(second);
});

it('leaves the old view as it was, and shares what is unchanged', () => {
  const old = { lesson: { text: 'long' }, seat: { id: 1 } };
  const next = applyPatch(old, { seat: { id: 2 } });
  expect([old.seat.id, next.seat.id]).toEqual([1, 2]);
  expect(next.lesson).toBe(old.lesson);
});
