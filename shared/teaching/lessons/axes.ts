import type { Localized } from '../../model/language';

/** How the hall's summary names something that differs from table to table. */
export interface AxisWords {
  title: Localized;
  label: Localized;
  /** Written before each value, as the P of P3. */
  prefix?: string;
}

/** What a round varies, and so what its tables are plotted against. */
export interface Axis extends AxisWords {
  /** The values ascend, and there is at least one. */
  values(algorithm: string, seats: number): number[];
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const WHO_NOTICED = {
  en: 'Who noticed, and what it cost',
  es: 'Quién lo notó, y cuánto costó',
  pt: 'Quem percebeu, e quanto custou',
};

export const NOTICER: AxisWords = {
  title: WHO_NOTICED,
  label: { en: 'Who noticed', es: 'Quién lo notó', pt: 'Quem percebeu' },
  prefix: 'P',
};

export const WEAKEST_NOTICER: AxisWords = {
  title: WHO_NOTICED,
  label: {
    en: 'The weakest who noticed',
    es: 'El más débil que lo notó',
    pt: 'O mais fraco que percebeu',
  },
  prefix: 'P',
};

export const STARTER_RANK: AxisWords = {
  title: {
    en: 'Who started, and what it cost',
    es: 'Quién empezó, y cuánto costó',
    pt: 'Quem começou, e quanto custou',
  },
  label: {
    en: 'Rank of the weakest starter (1 is the lowest id)',
    es: 'Puesto del iniciador más débil (1 es el id más bajo)',
    pt: 'Posição do iniciador mais fraco (1 é o menor id)',
  },
};

export const STARTERS: AxisWords = {
  title: {
    en: 'How many started, and what it cost',
    es: 'Cuántos empezaron, y cuánto costó',
    pt: 'Quantos começaram, e quanto custou',
  },
  label: { en: 'Starters', es: 'Iniciadores', pt: 'Iniciadores' },
};

export const HOPS: AxisWords = {
  title: {
    en: 'Where it started, and what it cost',
    es: 'Dónde empezó, y cuánto costó',
    pt: 'Onde começou, e quanto custou',
  },
  label: {
    en: 'Hops from the starter to the strongest',
    es: 'Saltos del iniciador al más fuerte',
    pt: 'Saltos do iniciador até o mais forte',
  },
};
