import { USUAL_TIMEOUTS } from '../../algorithms/bully/variants';
import type { Scenario } from '../../model/scenario';
import { EVERY_BULLY } from './bully';
import type { Lesson } from './lesson';
import { idsUpTo, seatsFrom, starting, withoutCoordinator } from './set-ups';

/** Where Coordinator goes to lower ids alone, the true leader never hears of a rival. */
const ANNOUNCING_DOWNWARDS = ['bully', 'bully-coulouris'] as const;

function withReturningCoordinator(algorithm: string, seats: number, at: number): Scenario {
  const events = [...starting([1]), { at, recover: seats }];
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
  algorithms: ['bully', 'bully-coulouris', 'bully-tanenbaum'],
  seats: seatsFrom(2),
  // Every OK is sent in tick 0, and the winner's timer would ring in tick 2.
  scenario: (algorithm, seats) =>
    withoutCoordinator(algorithm, seats, [...starting([1]), { at: 1, crash: seats }]),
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
  algorithms: EVERY_BULLY,
  // Skipping the suspect, a lone survivor would have nobody to write to.
  seats: (algorithm) => seatsFrom(algorithm === 'bully-coulouris' ? 3 : 2)(algorithm),
  scenario: (algorithm, seats) => withReturningCoordinator(algorithm, seats, 10),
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
  algorithms: ANNOUNCING_DOWNWARDS,
  seats: seatsFrom(3),
  scenario: (algorithm, seats) => ({
    // It returns in the tick of the winner's timeout, and the winner hears of it a tick too late.
    ...withReturningCoordinator(algorithm, seats, USUAL_TIMEOUTS.answer),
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
    en: 'Can a process tell a dead neighbour from a slow one, and would a longer timeout settle it?',
    es: '¿Puede un proceso distinguir a un vecino caído de uno lento? ¿Lo resolvería una espera más larga?',
    pt: 'Um processo consegue distinguir um vizinho caído de um lento? Uma espera mais longa resolveria?',
  },
  algorithms: ANNOUNCING_DOWNWARDS,
  seats: seatsFrom(3),
  scenario(algorithm, seats) {
    const [third, second, first] = [seats - 2, seats - 1, seats];
    const lowestToo = third > 1 ? [{ at: 1, start: 1 }] : [];
    return {
      ...withoutCoordinator(algorithm, seats, [...starting([third]), ...lowestToo]),
      slowLinks: [
        { from: first, to: second, delay: 5 },
        // The runner-up joins a tick late, so its false claim is the last word in every order.
        { from: third, to: second, delay: 1 },
      ],
    };
  },
  outcome: 'split',
};

export const breakIt: Lesson = {
  id: 'break-it',
  title: { en: 'Break it', es: 'Rómpelo', pt: 'Quebre o algoritmo' },
  briefing: {
    en: 'You are the network: make faultless processes end up naming different leaders.',
    es: 'Tú eres la red: consigue que unos procesos sin errores acaben nombrando líderes distintos.',
    pt: 'Você é a rede: faça processos que não erram terminarem nomeando líderes diferentes.',
  },
  question: {
    en: 'Which of the algorithm’s assumptions did you break, and could a real network do the same?',
    es: '¿Qué supuesto del algoritmo rompiste? ¿Podría hacer lo mismo una red real?',
    pt: 'Que premissa do algoritmo você quebrou? Uma rede real poderia fazer o mesmo?',
  },
  algorithms: ANNOUNCING_DOWNWARDS,
  seats: seatsFrom(3, 12),
  scenario: (algorithm, seats) => withoutCoordinator(algorithm, seats, starting([seats - 2])),
  outcome: 'elected',
  allowance: { crash: 2, recover: 2, start: 2, slow: 2 },
};
