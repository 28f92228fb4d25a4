import type { TextbookBounds } from '../../model/algorithm';
import type { Scenario } from '../../model/scenario';
import { sizeOf, startsIn } from '../../model/scenario';

function withOneStarter(size: number): TextbookBounds {
  return {
    best: { messages: 2 * size, formula: '2N' },
    worst: { messages: 3 * size - 1, formula: '3N−1' },
    assuming: { en: 'one starter', es: 'un solo iniciador', pt: 'um só iniciador' },
  };
}

/** Each starter's token first travels to the winner, and then costs two laps of its own. */
export function simpleBounds(scenario: Scenario): TextbookBounds {
  const size = sizeOf(scenario).live;
  const k = startsIn(scenario);
  if (k === 1) return withOneStarter(size);
  return {
    best: { messages: 2 * k * size + (k * (k - 1)) / 2, formula: '2kN + k(k−1)/2' },
    worst: { messages: 3 * k * size - (k * (k + 1)) / 2, formula: '3kN − k(k+1)/2' },
    assuming: { en: `k = ${k} starters`, es: `k = ${k} iniciadores`, pt: `k = ${k} iniciadores` },
  };
}

export function changRobertsBounds(scenario: Scenario): TextbookBounds {
  const size = sizeOf(scenario).live;
  if (startsIn(scenario) === 1) return withOneStarter(size);
  return {
    best: { messages: 2 * size, formula: '2N' },
    worst: { messages: (size * (size + 1)) / 2 + size, formula: 'N(N+1)/2 + N' },
    assuming: {
      en: 'any number of starters',
      es: 'cualquier número de iniciadores',
      pt: 'qualquer número de iniciadores',
    },
  };
}

export function listBounds(scenario: Scenario): TextbookBounds {
  const size = sizeOf(scenario).live;
  return {
    best: { messages: 2 * size, formula: '2N' },
    worst: { messages: 2 * size * size, formula: '2N²' },
    assuming: {
      en: 'from one starter to all',
      es: 'de un iniciador a todos',
      pt: 'de um iniciador a todos',
    },
  };
}
