import type { Lesson } from './lesson';
import { idsUpTo, seatsFrom, starting, withoutCoordinator } from './set-ups';

export const EVERY_BULLY = [
  'bully',
  'bully-coulouris',
  'bully-tanenbaum',
  'bully-restart',
] as const;

export const coordinatorCrashed: Lesson = {
  id: 'coordinator-crashed',
  title: {
    en: 'The coordinator has crashed',
    es: 'El coordinador se ha caído',
    pt: 'O coordenador caiu',
  },
  briefing: {
    en: 'The coordinator has gone silent, and one of you is about to notice.',
    es: 'El coordinador ha dejado de responder, y alguien está a punto de notarlo.',
    pt: 'O coordenador parou de responder, e alguém está prestes a notar.',
  },
  question: {
    en: 'How did the winner know that nobody stronger was alive?',
    es: '¿Cómo supo el ganador que no quedaba vivo nadie más fuerte?',
    pt: 'Como o vencedor soube que ninguém mais forte estava ativo?',
  },
  algorithms: EVERY_BULLY,
  seats: seatsFrom(2),
  // One seat that is never asked shows that Elections only go up; a small table can't spare it.
  scenario: (algorithm, seats) =>
    withoutCoordinator(algorithm, seats, starting([seats > 3 ? 2 : 1])),
  outcome: 'elected',
};

export const worstCase: Lesson = {
  id: 'bully-worst-case',
  title: {
    en: 'Bully’s worst case',
    es: 'El peor caso del abusón',
    pt: 'O pior caso do valentão',
  },
  briefing: {
    en: 'The coordinator is down, and it is the weakest of you who notices.',
    es: 'El coordinador se ha caído, y quien lo nota es el más débil.',
    pt: 'O coordenador caiu, e quem percebe é o mais fraco.',
  },
  question: {
    en: 'How many messages would a table twice as large send, and which of them change nothing?',
    es: '¿Cuántos mensajes enviaría una mesa el doble de grande, y cuáles no cambian nada?',
    pt: 'Quantas mensagens enviaria uma mesa com o dobro do tamanho, e quais delas não mudam nada?',
  },
  algorithms: EVERY_BULLY,
  seats: seatsFrom(2),
  scenario: (algorithm, seats) => withoutCoordinator(algorithm, seats, starting([1])),
  outcome: 'elected',
};

export const bestCase: Lesson = {
  id: 'bully-best-case',
  title: {
    en: 'Bully’s best case',
    es: 'El mejor caso del abusón',
    pt: 'O melhor caso do valentão',
  },
  briefing: {
    en: 'Watch how little it takes when the strongest survivor is the one who notices.',
    es: 'Observa qué poco hace falta cuando quien lo nota es el superviviente más fuerte.',
    pt: 'Veja como é preciso pouco quando quem percebe a falha é o sobrevivente mais forte.',
  },
  question: {
    en: 'Could any algorithm tell everyone of a new leader with fewer messages?',
    es: '¿Podría algún algoritmo dar a conocer a todos el nuevo líder con menos mensajes?',
    pt: 'Algum algoritmo conseguiria avisar a todos do novo líder com menos mensagens?',
  },
  algorithms: ['bully-coulouris', 'bully', 'bully-tanenbaum', 'bully-restart'],
  seats: () => ({ min: 2, max: 30 }),
  scenario: (algorithm, seats) => ({
    ...withoutCoordinator(algorithm, seats, starting([seats])),
    delay: 1,
  }),
  outcome: 'elected',
  staging: 'demonstration',
};

export const severalNotice: Lesson = {
  id: 'several-notice',
  title: {
    en: 'Several notice at once',
    es: 'Varios lo notan a la vez',
    pt: 'Vários percebem ao mesmo tempo',
  },
  briefing: {
    en: 'The coordinator is down, and several of you notice at the same moment.',
    es: 'El coordinador se ha caído, y varios lo notan en el mismo instante.',
    pt: 'O coordenador caiu, e vários de vocês percebem no mesmo instante.',
  },
  question: {
    en: 'Several elections ran at once, so why was there only one winner?',
    es: 'Hubo varias elecciones a la vez: ¿por qué solo hubo un ganador?',
    pt: 'Houve várias eleições ao mesmo tempo: por que só houve um vencedor?',
  },
  algorithms: ['bully', 'bully-coulouris', 'bully-tanenbaum'],
  seats: seatsFrom(2),
  scenario(algorithm, seats) {
    const starters = idsUpTo(Math.max(2, Math.ceil(seats / 2)));
    return withoutCoordinator(algorithm, seats, starting(starters));
  },
  outcome: 'elected',
};
