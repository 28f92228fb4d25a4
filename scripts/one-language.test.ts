import { expect, it } from 'vitest';
import { findTranslated, keepOnly } from './one-language';

const CODE = `const crown = '👑 é';
const words = { en: 'Hello', es: 'Hola', pt: 'Olá' };
const greet = () => ({ pt: (n) => 'Oi ' + n, en: (n) => 'Hi ' + n, es: (n) => 'Buenas ' + n });
const other = { en: 1, es: 2, pt: 3, fr: 4 };
[crown, words.es, words.en, greet().es('Ana'), other.en]`;

it('keeps one language of every translated value, and nothing else changes', () => {
  const spanish = keepOnly('es', CODE, findTranslated(CODE));
  expect(spanish).not.toMatch(/Hello|Olá|Oi |Hi /);
  expect((0, eval)(spanish)).toEqual(['👑 é', 'Hola', 'Hola', 'Buenas Ana', 1]);
});
