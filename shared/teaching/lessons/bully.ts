import { randomBelow, shuffled } from '../../model/random';
import { idsUpTo, starting } from '../../model/scenario';
import { NOTICER, range, WEAKEST_NOTICER } from './axes';
import type { Lesson } from './lesson';
import { seatsFrom, withoutCoordinator } from './set-ups';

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
    en: 'How did the winner know that nobody higher was alive?',
    es: '¿Cómo supo el ganador que no quedaba vivo nadie mayor?',
    pt: 'Como o vencedor soube que ninguém maior estava ativo?',
  },
  modelAnswer: {
    en: 'It didn’t know. It heard no OK before its timer rang, and took silence for death. That is safe only if messages and answers never take longer than the timer.',
    es: 'No lo supo. No recibió ningún OK antes de que sonara su temporizador, y tomó el silencio por una caída. Eso solo es seguro si los mensajes y las respuestas nunca tardan más que la espera.',
    pt: 'Ele não soube. Não recebeu nenhum OK antes de o temporizador tocar, e tomou o silêncio por uma queda. Isso só é seguro se mensagens e respostas nunca demorarem mais que a espera.',
  },
  algorithms: EVERY_BULLY,
  seats: seatsFrom(2),
  axis: { ...NOTICER, values: (_algorithm, seats) => idsUpTo(seats) },
  // One seat that is never asked shows that Elections only go up; a small table can't spare it.
  scenario: (algorithm, seats, _random, noticer = seats > 3 ? 2 : 1) =>
    withoutCoordinator(algorithm, seats, starting([noticer])),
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
    en: 'The coordinator is down, and it is the lowest id that notices.',
    es: 'El coordinador se ha caído, y quien lo nota es el id menor.',
    pt: 'O coordenador caiu, e quem percebe é o menor id.',
  },
  question: {
    en: 'How many messages would a table twice as large send, and which of them change nothing?',
    es: '¿Cuántos mensajes enviaría una mesa el doble de grande, y cuáles no cambian nada?',
    pt: 'Quantas mensagens enviaria uma mesa com o dobro do tamanho, e quais delas não mudam nada?',
  },
  modelAnswer: {
    en: 'About four times as many, since everyone asks everyone above them; with restarts, far more. Only the first OK that a process gets changes its state: the later ones are wasted.',
    es: 'Unas cuatro veces más, porque cada uno pregunta a todos los que tiene por encima; con reinicios, muchos más. Solo el primer OK que recibe un proceso cambia su estado: los demás sobran.',
    pt: 'Cerca de quatro vezes mais, pois cada um pergunta a todos acima dele; com reinícios, muito mais. Só o primeiro OK que um processo recebe muda o seu estado: os outros são desperdício.',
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
    en: 'See how little it takes when the strongest survivor is the one who notices.',
    es: 'Observa qué poco hace falta cuando quien lo nota es el superviviente más fuerte.',
    pt: 'Veja como é preciso pouco quando quem percebe a falha é o sobrevivente mais forte.',
  },
  question: {
    en: 'Could any algorithm tell everyone of a new leader with fewer messages?',
    es: '¿Podría algún algoritmo dar a conocer a todos el nuevo líder con menos mensajes?',
    pt: 'Algum algoritmo conseguiria avisar a todos do novo líder com menos mensagens?',
  },
  modelAnswer: {
    en: 'Not by much. Every other survivor must get at least one message, so the announcements are the least possible, unless the network can broadcast. Only a message to the dead coordinator could be saved.',
    es: 'No muchos menos. Cada uno de los demás supervivientes debe recibir al menos un mensaje, así que los anuncios son el mínimo, salvo que la red permita difundir. Solo podría ahorrarse lo enviado al coordinador caído.',
    pt: 'Não muito menos. Cada um dos outros sobreviventes precisa receber ao menos uma mensagem, então os anúncios são o mínimo, a menos que a rede permita difusão. Só daria para poupar o que é enviado ao coordenador caído.',
  },
  algorithms: ['bully-coulouris', 'bully', 'bully-tanenbaum', 'bully-restart'],
  seats: () => ({ min: 2, max: 30 }),
  scenario: (algorithm, seats) => ({
    ...withoutCoordinator(algorithm, seats, starting([seats])),
    delay: 1,
  }),
  outcome: 'elected',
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
  modelAnswer: {
    en: 'Every election climbs to the same process. All but the strongest survivor get an OK and stand back, so only that one announces, however many started.',
    es: 'Todas las elecciones suben hasta el mismo proceso. Todos menos el superviviente más fuerte reciben un OK y se retiran, así que solo él se anuncia, empiecen cuantos empiecen.',
    pt: 'Todas as eleições sobem até o mesmo processo. Todos, menos o sobrevivente mais forte, recebem um OK e recuam; só ele se anuncia, não importa quantos comecem.',
  },
  algorithms: ['bully', 'bully-coulouris', 'bully-tanenbaum'],
  seats: seatsFrom(2),
  axis: { ...WEAKEST_NOTICER, values: (_algorithm, seats) => idsUpTo(seats - 1) },
  scenario(algorithm, seats, random, weakest) {
    const half = Math.max(2, Math.ceil(seats / 2));
    if (weakest === undefined) return withoutCoordinator(algorithm, seats, starting(idsUpTo(half)));
    // A strongest survivor who skips the suspect would announce again for every Election.
    const stronger = shuffled(random, range(weakest + 1, Math.max(weakest + 1, seats - 1)));
    const others = stronger.slice(0, 1 + randomBelow(random, half - 1)).sort((a, b) => a - b);
    return withoutCoordinator(algorithm, seats, starting([weakest, ...others]));
  },
  outcome: 'elected',
};
