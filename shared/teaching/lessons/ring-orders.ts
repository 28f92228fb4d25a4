import type { ProcessId } from '../../model/message';
import type { Lesson } from './lesson';
import { ringOf } from './ring';
import { seatsFrom, strengths } from './set-ups';

function withAllStarting(order: (a: ProcessId, b: ProcessId) => number): Lesson['scenario'] {
  return (algorithm, seats, random) => {
    const processes = strengths(random, seats).sort(order);
    return ringOf(algorithm, processes, processes);
  };
}

export const bestOrder: Lesson = {
  id: 'ring-best-order',
  title: {
    en: 'The best order of ids',
    es: 'El mejor orden de ids',
    pt: 'A melhor ordem de ids',
  },
  briefing: {
    en: 'Everybody starts at once, and strengths rise in the direction that tokens travel.',
    es: 'Todos empiezan a la vez, y las fuerzas crecen en el sentido en que viajan los testigos.',
    pt: 'Todos começam ao mesmo tempo, e as forças crescem no sentido em que os tokens viajam.',
  },
  question: {
    en: 'How far did each losing token get, and why does that make 2N − 1 Elections?',
    es: '¿Hasta dónde llegó cada testigo perdedor, y por qué salen 2N − 1 mensajes de Elección?',
    pt: 'Até onde chegou cada token perdedor, e por que isso dá 2N − 1 mensagens de Eleição?',
  },
  modelAnswer: {
    en: 'One hop: its next neighbour is stronger and already a participant. That is N − 1 messages, and the winner’s token adds a full lap of N.',
    es: 'Un salto: su vecino siguiente es más fuerte y ya participa. Son N − 1 mensajes, y el testigo del ganador añade una vuelta entera de N.',
    pt: 'Um salto: o vizinho seguinte é mais forte e já participa. São N − 1 mensagens, e o token do vencedor soma uma volta inteira de N.',
  },
  algorithms: ['ring-chang-roberts'],
  seats: seatsFrom(2),
  scenario: withAllStarting((a, b) => a - b),
  outcome: 'elected',
};

export const worstOrder: Lesson = {
  id: 'ring-worst-order',
  title: {
    en: 'The worst order of ids',
    es: 'El peor orden de ids',
    pt: 'A pior ordem de ids',
  },
  briefing: {
    en: 'Everybody starts at once, and strengths fall in the direction that tokens travel.',
    es: 'Todos empiezan a la vez, y las fuerzas decrecen en el sentido en que viajan los testigos.',
    pt: 'Todos começam ao mesmo tempo, e as forças diminuem no sentido em que os tokens viajam.',
  },
  question: {
    en: 'Where did the losing tokens die, and why does that make N(N + 1)/2 Elections?',
    es: '¿Dónde murieron los testigos perdedores, y por qué salen N(N + 1)/2 mensajes de Elección?',
    pt: 'Onde morreram os tokens perdedores, e por que isso dá N(N + 1)/2 mensagens de Eleição?',
  },
  modelAnswer: {
    en: 'All at the strongest process, since everyone before it is weaker. They travel 1, 2, …, N − 1 hops and the winner’s travels N, which adds up to N(N + 1)/2.',
    es: 'Todos en el proceso más fuerte, porque los que hay antes son más débiles. Recorren 1, 2, …, N − 1 saltos y el del ganador N, lo que suma N(N + 1)/2.',
    pt: 'Todos no processo mais forte, pois os que vêm antes são mais fracos. Eles percorrem 1, 2, …, N − 1 saltos e o do vencedor N, o que soma N(N + 1)/2.',
  },
  algorithms: ['ring-chang-roberts'],
  seats: seatsFrom(2),
  scenario: withAllStarting((a, b) => b - a),
  outcome: 'elected',
};
