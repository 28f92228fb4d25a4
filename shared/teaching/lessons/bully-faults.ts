import { USUAL_TIMEOUTS } from '../../algorithms/bully/variants';
import type { Scenario } from '../../model/scenario';
import { idsUpTo, starting } from '../../model/scenario';
import type { Axis } from './axes';
import { NOTICER, WEAKEST_NOTICER } from './axes';
import { EVERY_BULLY } from './bully';
import type { Lesson } from './lesson';
import { seatsFrom, withoutCoordinator } from './set-ups';

/** Where Coordinator goes to lower ids alone, the true leader never hears of a rival. */
const ANNOUNCING_DOWNWARDS = ['bully', 'bully-coulouris'] as const;

/** Anyone may notice but the `spared` strongest seats, which have other parts to play. */
function noticerBelow(spared: number): Axis {
  return { ...NOTICER, values: (_algorithm, seats) => idsUpTo(Math.max(1, seats - spared)) };
}

function withReturningCoordinator(
  algorithm: string,
  seats: number,
  at: number,
  noticer = 1,
): Scenario {
  const events = [...starting([noticer]), { at, recover: seats }];
  return { algorithm, processes: idsUpTo(seats), down: [seats], events };
}

export const winnerDies: Lesson = {
  id: 'winner-dies',
  title: {
    en: 'The winner dies after its OK',
    es: 'El ganador se cae tras su OK',
    pt: 'O vencedor cai depois do seu OK',
  },
  briefing: {
    en: 'The coordinator is down, and whoever promises to take over may not live to do it.',
    es: 'El coordinador se ha caído, y quien promete relevarlo quizá no llegue a hacerlo.',
    pt: 'O coordenador caiu, e quem promete assumir talvez não chegue a fazê-lo.',
  },
  question: {
    en: 'What would have happened without the second timer, the one that an OK starts?',
    es: '¿Qué habría pasado sin el segundo temporizador, el que se inicia con un OK?',
    pt: 'O que teria acontecido sem o segundo temporizador, o que começa com um OK?',
  },
  modelAnswer: {
    en: 'Everyone who got an OK would wait for ever for a Coordinator that never comes. An OK is only a promise, and the second timer limits how long it is trusted.',
    es: 'Todos los que recibieron un OK esperarían para siempre un Coordinador que no llega. Un OK es solo una promesa, y el segundo temporizador limita cuánto tiempo se confía en ella.',
    pt: 'Todos os que receberam um OK esperariam para sempre por um Coordenador que não chega. Um OK é só uma promessa, e o segundo temporizador limita por quanto tempo se confia nela.',
  },
  algorithms: ['bully', 'bully-coulouris', 'bully-tanenbaum'],
  seats: seatsFrom(2),
  axis: noticerBelow(1),
  // Every OK is sent in tick 0, and the winner's timer would ring in tick 2.
  scenario: (algorithm, seats, _random, noticer = 1) =>
    withoutCoordinator(algorithm, seats, [...starting([noticer]), { at: 1, crash: seats }]),
  outcome: 'elected',
};

export const coordinatorReturns: Lesson = {
  id: 'coordinator-returns',
  title: {
    en: 'The old coordinator returns',
    es: 'Vuelve el antiguo coordinador',
    pt: 'O antigo coordenador volta',
  },
  briefing: {
    en: 'Elect a new coordinator, but don’t get used to it: the old one will be back.',
    es: 'Hay que elegir otro coordinador, pero no durará: el antiguo va a volver.',
    pt: 'Elejam um novo coordenador, mas não se acostumem: o antigo vai voltar.',
  },
  question: {
    en: 'The new coordinator was working well: what is gained, and what lost, by replacing it?',
    es: 'El nuevo coordinador funcionaba bien: ¿qué se gana y qué se pierde al sustituirlo?',
    pt: 'O novo coordenador funcionava bem: o que se ganha e o que se perde ao substituí-lo?',
  },
  modelAnswer: {
    en: 'The rule stays simple: the highest live id always leads. The price is a handover that nobody needed, and a process that keeps crashing and returning disrupts the whole group each time.',
    es: 'La regla sigue siendo simple: siempre manda el id vivo más alto. El precio es un relevo que nadie necesitaba, y un proceso que se cae y vuelve sin parar trastorna a todo el grupo cada vez.',
    pt: 'A regra continua simples: o maior id ativo sempre lidera. O preço é uma troca de que ninguém precisava, e um processo que cai e volta sem parar perturba o grupo inteiro a cada vez.',
  },
  algorithms: EVERY_BULLY,
  // Skipping the suspect, a lone survivor would have nobody to write to.
  seats: (algorithm) => seatsFrom(algorithm === 'bully-coulouris' ? 3 : 2)(algorithm),
  axis: noticerBelow(1),
  scenario: (algorithm, seats, _random, noticer) =>
    withReturningCoordinator(algorithm, seats, 10, noticer),
  outcome: 'elected',
};

export const twoCoordinators: Lesson = {
  id: 'two-coordinators',
  title: {
    en: 'A return during the announcement',
    es: 'Un regreso durante el anuncio',
    pt: 'Uma volta durante o anúncio',
  },
  briefing: {
    en: 'The old coordinator comes back just as the new one is about to announce itself.',
    es: 'El antiguo coordinador vuelve justo cuando el nuevo está a punto de anunciarse.',
    pt: 'O antigo coordenador volta bem quando o novo está prestes a se anunciar.',
  },
  question: {
    en: 'The rules alone lead to two coordinators here: what could a Coordinator message carry to prevent it?',
    es: 'Aquí las propias reglas llevan a dos coordinadores: ¿qué podría llevar el mensaje Coordinador para evitarlo?',
    pt: 'Aqui as próprias regras levam a dois coordenadores: o que a mensagem Coordenador poderia levar para evitar isso?',
  },
  modelAnswer: {
    en: 'Something that puts announcements in one order for everybody, such as an election number with the id to break ties. Each process then keeps the greatest that it has seen, whichever arrives last. Raft’s terms do this job.',
    es: 'Algo que ordene los anuncios igual para todos, como un número de elección con el id para desempatar. Cada proceso se queda entonces con el mayor que ha visto, llegue cuando llegue. Los mandatos de Raft cumplen esa función.',
    pt: 'Algo que ordene os anúncios do mesmo jeito para todos, como um número de eleição com o id para desempatar. Cada processo fica então com o maior que já viu, chegue quando chegar. Os mandatos do Raft cumprem esse papel.',
  },
  algorithms: ANNOUNCING_DOWNWARDS,
  seats: seatsFrom(3),
  axis: noticerBelow(2),
  scenario: (algorithm, seats, _random, noticer) => ({
    // It returns in the tick of the winner's timeout, and the winner hears of it a tick too late.
    ...withReturningCoordinator(algorithm, seats, USUAL_TIMEOUTS.answer, noticer),
    slowLinks: [{ from: seats, to: seats - 1, delay: 1 }],
  }),
  outcome: 'split',
};

export const slowLink: Lesson = {
  id: 'slow-link',
  title: { en: 'A slow link', es: 'Un enlace lento', pt: 'Um enlace lento' },
  briefing: {
    en: 'The coordinator is down, and one link takes longer than anybody’s timer allows for.',
    es: 'El coordinador se ha caído, y un enlace tarda más de lo que esperan los temporizadores.',
    pt: 'O coordenador caiu, e um enlace demora mais do que os temporizadores esperam.',
  },
  question: {
    en: 'Can a process tell a dead neighbour from a slow one, and would a longer timer settle it?',
    es: '¿Puede un proceso distinguir a un vecino caído de uno lento? ¿Lo resolvería una espera más larga?',
    pt: 'Um processo consegue distinguir um vizinho caído de um lento? Uma espera mais longa resolveria?',
  },
  modelAnswer: {
    en: 'No: both are silent. A longer timer makes the mistake rarer and every real failure slower to mend, and settles it only if delays have a known limit. Without one, a leader needs a majority’s votes.',
    es: 'No: los dos callan. Una espera más larga hace el error más raro y retrasa la reparación de cada fallo real, y solo lo resuelve si los retardos tienen un límite conocido. Sin él, un líder necesita los votos de una mayoría.',
    pt: 'Não: os dois ficam em silêncio. Uma espera mais longa torna o erro mais raro e atrasa o reparo de cada falha real, e só resolve se os atrasos tiverem um limite conhecido. Sem ele, um líder precisa dos votos da maioria.',
  },
  algorithms: ANNOUNCING_DOWNWARDS,
  seats: seatsFrom(3),
  axis: { ...noticerBelow(2), ...WEAKEST_NOTICER },
  scenario(algorithm, seats, _random, weakest = 1) {
    const [third, second, first] = [seats - 2, seats - 1, seats];
    const weakerToo = weakest < third ? [{ at: 1, start: weakest }] : [];
    return {
      ...withoutCoordinator(algorithm, seats, [...starting([third]), ...weakerToo]),
      slowLinks: [
        { from: first, to: second, delay: 5 },
        // The runner-up joins a tick late, so its false claim is the last word in every order.
        { from: third, to: second, delay: 1 },
      ],
    };
  },
  outcome: 'split',
};
