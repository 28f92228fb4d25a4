import type { Algorithm, Bound, TextbookBounds } from '../../model/algorithm';
import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import type { Traits } from './text';

const ONE_ELECTION: Localized = {
  en: 'one election, with the highest process down',
  es: 'una elección, con el proceso mayor caído',
  pt: 'uma eleição, com o maior processo fora do ar',
};

const NO_RESTARTS: Localized = {
  en: 'and no restarts',
  es: 'y sin reinicios',
  pt: 'e sem reinícios',
};

/** The second highest tells the rest. Asking the dead process costs one more, as does telling it. */
function best({ skipSuspect, audience }: Traits, size: number): Bound {
  const saved = Number(skipSuspect) + Number(audience === 'lower');
  return { messages: Math.max(0, size - saved), formula: saved > 0 ? `N−${saved}` : 'N' };
}

function worst({ audience }: Traits, size: number): Bound {
  if (audience === 'all') return { messages: size * size - size, formula: 'N²−N' };
  return { messages: Math.max(0, size * size - size - 1), formula: 'N²−N−1' };
}

export function boundsOf(traits: Traits, size: number): TextbookBounds {
  return {
    best: best(traits, size),
    worst: worst(traits, size),
    assuming: traits.restart
      ? localize((language) => `${ONE_ELECTION[language]} ${NO_RESTARTS[language]}`)
      : ONE_ELECTION,
  };
}

const PLAIN_BULLY = {
  en: 'for plain Bully on a perfect network, with the highest process down',
  es: 'para el abusón simple en una red perfecta, con el proceso mayor caído',
  pt: 'para o valentão simples numa rede perfeita, com o maior processo fora do ar',
};

/** No textbook gives bounds for a refinement, so it shows those of what it refines, and says so. */
export function plainBounds(base: Pick<Algorithm, 'bounds'>): Algorithm['bounds'] {
  return (scenario) => ({ ...base.bounds(scenario), assuming: PLAIN_BULLY });
}
