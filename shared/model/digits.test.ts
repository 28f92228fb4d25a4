import { expect, test } from 'vitest';
import { withAsciiDigits } from './digits';

test('the digits of every numbering system that has ten become 0 to 9', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => (9876543210).toLocaleString('en', { numberingSystem }))
    .filter((text) => /^[\p{Nd},]+$/u.test(text));
  expect(written.length).toBeGreaterThan(60);
  expect(new Set(written.map(withAsciiDigits))).toEqual(new Set(['9,876,543,210']));
});

test('all else stays as it is', () => {
  expect(withAsciiDigits(' Ana-٠٤۲ ½ Ⅳ ')).toBe(' Ana-042 ½ Ⅳ ');
});
