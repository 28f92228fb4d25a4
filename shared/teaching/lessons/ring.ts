import type { ProcessId } from '../../model/message';
import type { Scenario } from '../../model/scenario';
import type { Lesson } from './lesson';
import { seatsFrom, starting, strengths } from './set-ups';

function ringOf(algorithm: string, processes: ProcessId[], starters: ProcessId[]): Scenario {
  return { algorithm, processes, events: starting(starters) };
}

const withOneStarter: Lesson['scenario'] = (algorithm, seats, random) => {
  const processes = strengths(random, seats);
  return ringOf(algorithm, processes, processes.slice(0, 1));
};

const withSeveralStarters: Lesson['scenario'] = (algorithm, seats, random) => {
  const processes = strengths(random, seats);
  const shares = seats < 9 ? [0, 1 / 2] : [0, 1 / 3, 2 / 3];
  const positions = shares.map((share) => Math.floor(share * seats));
  const starters = processes.filter((_id, position) => positions.includes(position));
  return ringOf(algorithm, processes, starters);
};

function withAllStarting(order: (a: ProcessId, b: ProcessId) => number): Lesson['scenario'] {
  return (algorithm, seats, random) => {
    const processes = strengths(random, seats).sort(order);
    return ringOf(algorithm, processes, processes);
  };
}

export const severalStarters: Lesson = {
  id: 'ring-several-starters',
  title: {
    en: 'Several starters on a ring',
    es: 'Varios iniciadores en un anillo',
    pt: 'Vários iniciadores em um anel',
  },
  briefing: {
    en: 'You know only your own strength, and more than one of you starts an election.',
    es: 'Solo conoces tu propia fuerza, y más de un proceso inicia una elección.',
    pt: 'Você só conhece a sua própria força, e mais de um processo inicia uma eleição.',
  },
  question: {
    en: 'How many times did the result go round the ring, and how many times did it need to?',
    es: '¿Cuántas vueltas dio el resultado al anillo, y cuántas hacían falta?',
    pt: 'Quantas voltas o resultado deu no anel, e quantas eram necessárias?',
  },
  algorithms: ['ring', 'ring-chang-roberts', 'ring-list'],
  seats: seatsFrom(2),
  scenario: withSeveralStarters,
  outcome: 'elected',
};

export const participantFlag: Lesson = {
  id: 'ring-participant-flag',
  title: {
    en: 'The participant flag',
    es: 'La marca de participante',
    pt: 'A marca de participante',
  },
  briefing: {
    en: 'Several of you start, but whoever already takes part lets weaker tokens die.',
    es: 'Empiezan varios, pero quien ya participa deja morir los testigos más débiles.',
    pt: 'Vários começam, mas quem já participa deixa morrer os tokens mais fracos.',
  },
  question: {
    en: 'Why is it safe for a participant to drop a weaker token, but not for anyone else?',
    es: '¿Por qué un participante puede descartar un testigo más débil sin riesgo, y los demás no?',
    pt: 'Por que um participante pode descartar um token mais fraco sem risco, e os demais não?',
  },
  algorithms: ['ring-chang-roberts'],
  seats: seatsFrom(2),
  scenario: withSeveralStarters,
  outcome: 'elected',
};

export const oneStarter: Lesson = {
  id: 'ring-one-starter',
  title: {
    en: 'One starter on a ring',
    es: 'Un solo iniciador en un anillo',
    pt: 'Um só iniciador em um anel',
  },
  briefing: {
    en: 'A single token goes round the ring in search of the strongest of you.',
    es: 'Un único testigo recorre el anillo en busca del más fuerte.',
    pt: 'Um único token percorre o anel em busca do mais forte.',
  },
  question: {
    en: 'Who should have started for the fewest messages, and who for the most?',
    es: '¿Quién tendría que haber empezado para enviar el mínimo de mensajes, y quién para el máximo?',
    pt: 'Quem deveria ter começado para enviar o mínimo de mensagens, e quem para o máximo?',
  },
  algorithms: ['ring', 'ring-chang-roberts'],
  seats: seatsFrom(2),
  scenario: withOneStarter,
  outcome: 'elected',
};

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
  algorithms: ['ring-chang-roberts'],
  seats: seatsFrom(2),
  scenario: withAllStarting((a, b) => b - a),
  outcome: 'elected',
};

export const listRing: Lesson = {
  id: 'ring-list',
  title: { en: 'The list ring', es: 'El anillo con lista', pt: 'O anel com lista' },
  briefing: {
    en: 'The token collects everybody’s id, and whoever sent it off picks the winner.',
    es: 'El testigo recoge el id de todos, y quien lo lanzó elige al ganador.',
    pt: 'O token recolhe o id de todos, e quem o lançou escolhe o vencedor.',
  },
  question: {
    en: 'It takes 2N messages whoever starts, so what is the price of carrying the list?',
    es: 'Hacen falta 2N mensajes empiece quien empiece: ¿cuál es el precio de llevar la lista?',
    pt: 'São 2N mensagens, não importa quem comece: qual é o preço de carregar a lista?',
  },
  algorithms: ['ring-list'],
  seats: seatsFrom(2),
  scenario: withOneStarter,
  outcome: 'elected',
};
