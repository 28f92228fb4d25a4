import type { Algorithm } from '../../../model/algorithm';

const ASSUMING = {
  en: 'for plain Bully on a perfect network, with the highest process down',
  es: 'para el abusón simple en una red perfecta, con el proceso mayor caído',
  pt: 'para o valentão simples numa rede perfeita, com o maior processo fora do ar',
};

/** No textbook gives bounds for a refinement, so it shows those of what it refines, and says so. */
export function plainBounds(base: Pick<Algorithm, 'bounds'>): Algorithm['bounds'] {
  return (size) => ({ ...base.bounds(size), assuming: ASSUMING });
}
