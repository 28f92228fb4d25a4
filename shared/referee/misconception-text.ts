import type { Algorithm } from '../model/algorithm';
import type { Localized } from '../model/language';
import { localize } from '../model/language';
import type { Misconception } from './misconceptions';
import { capitalised, kindLabelIn, listIn } from './wording';

interface Words {
  slips: Record<Misconception['type'] | 'miscounted', (kind: string) => string>;
  /** Replaces the slip `missing`, where it is the asking that should have followed a reply. */
  noElection: string;
  answered(kinds: string): string;
  sent(kinds: string): string;
  but: string;
}

const WORDS: Localized<Words> = {
  en: {
    slips: {
      missing: (kind) => `did not send ${kind}`,
      extra: (kind) => `sent ${kind} when none was due`,
      misaddressed: (kind) => `sent ${kind} to the wrong receivers`,
      miswritten: (kind) => `wrote the wrong id on ${kind}`,
      miscounted: (kind) => `wrote the wrong number on ${kind}`,
      'still-named': () => 'went on naming the old leader',
      'not-named': () => 'did not name the leader',
      'named-early': () => 'named a leader too soon',
      'named-other': () => 'named the wrong leader',
    },
    noElection: 'did not start an election',
    answered: (kinds) => `answered ${kinds}`,
    sent: (kinds) => `sent ${kinds}`,
    but: ' but ',
  },
  es: {
    slips: {
      missing: (kind) => `no envió ${kind}`,
      extra: (kind) => `envió ${kind} sin que tocara`,
      misaddressed: (kind) => `se equivocó en los destinatarios de ${kind}`,
      miswritten: (kind) => `escribió un id equivocado en ${kind}`,
      miscounted: (kind) => `escribió un número equivocado en ${kind}`,
      'still-named': () => 'siguió nombrando al líder anterior',
      'not-named': () => 'no nombró al líder',
      'named-early': () => 'nombró un líder antes de tiempo',
      'named-other': () => 'nombró al líder equivocado',
    },
    noElection: 'no convocó una elección',
    answered: (kinds) => `respondió ${kinds}`,
    sent: (kinds) => `envió ${kinds}`,
    but: ', pero ',
  },
  pt: {
    slips: {
      missing: (kind) => `não enviou ${kind}`,
      extra: (kind) => `enviou ${kind} sem necessidade`,
      misaddressed: (kind) => `errou os destinatários de ${kind}`,
      miswritten: (kind) => `escreveu o id errado em ${kind}`,
      miscounted: (kind) => `escreveu o número errado em ${kind}`,
      'still-named': () => 'continuou nomeando o líder antigo',
      'not-named': () => 'não nomeou o líder',
      'named-early': () => 'nomeou um líder cedo demais',
      'named-other': () => 'nomeou o líder errado',
    },
    noElection: 'não convocou uma eleição',
    answered: (kinds) => `respondeu ${kinds}`,
    sent: (kinds) => `enviou ${kinds}`,
    but: ', mas ',
  },
};

/** "Answered OK but did not start an election". The rule's `when` tells the situation. */
export function describeMisconception(
  algorithm: Algorithm,
  { type, kind = '', field, despite }: Misconception,
): Localized {
  const roleOf = (wanted: string): string | undefined =>
    algorithm.kinds.find(({ name }) => name === wanted)?.role;
  const replied = despite.length > 0 && despite.every((name) => roleOf(name) === 'reply');
  const noElection = replied && type === 'missing' && roleOf(kind) === 'ask';
  const isNumber = algorithm.kinds.some(({ fields }) =>
    fields.some((declared) => declared.name === field && declared.type === 'number'),
  );

  return localize((language) => {
    const words = WORDS[language];
    const label = (name: string): string => kindLabelIn(language, algorithm, name);
    const slip = noElection
      ? words.noElection
      : words.slips[isNumber ? 'miscounted' : type](label(kind));
    const done = words[replied ? 'answered' : 'sent'](listIn(language, despite.map(label)));
    return capitalised(despite.length > 0 ? done + words.but + slip : slip);
  });
}
