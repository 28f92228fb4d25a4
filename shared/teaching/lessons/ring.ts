import type { ProcessId } from '../../model/message';
import { shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { starting } from '../../model/scenario';
import type { Axis } from './axes';
import { HOPS, range, STARTERS } from './axes';
import type { Lesson } from './lesson';
import { hopsBeforeStrongest, seatsFrom, strengths } from './set-ups';

/** Where no token is dropped each starter costs two laps, and more would be too long to play. */
const MOST_STARTERS = 4;

export const BY_HOPS: Axis = { ...HOPS, values: (_algorithm, seats) => range(0, seats - 1) };

export function ringOf(algorithm: string, processes: ProcessId[], starters: ProcessId[]): Scenario {
  return { algorithm, processes, events: starting(starters) };
}

const withOneStarter: Lesson['scenario'] = (algorithm, seats, random, hops) => {
  const processes = strengths(random, seats);
  if (hops === undefined) return ringOf(algorithm, processes, processes.slice(0, 1));
  return ringOf(algorithm, processes, [hopsBeforeStrongest(processes, hops)]);
};

const withSeveralStarters: Lesson['scenario'] = (algorithm, seats, random, count) => {
  const processes = strengths(random, seats);
  if (count) return ringOf(algorithm, processes, shuffled(random, processes).slice(0, count));
  const shares = seats < 9 ? [0, 1 / 2] : [0, 1 / 3, 2 / 3];
  const positions = shares.map((share) => Math.floor(share * seats));
  const starters = processes.filter((_id, position) => positions.includes(position));
  return ringOf(algorithm, processes, starters);
};

export const severalStarters: Lesson = {
  id: 'ring-several-starters',
  title: {
    en: 'Several starters on a ring',
    es: 'Varios iniciadores en un anillo',
    pt: 'Vários iniciadores em um anel',
  },
  briefing: {
    en: 'You know only your own id, and more than one of you starts an election.',
    es: 'Solo conoces tu propio id, y más de un proceso inicia una elección.',
    pt: 'Você só conhece o seu próprio id, e mais de um processo inicia uma eleição.',
  },
  question: {
    en: 'How many times did the result go round the ring, and how many times did it need to?',
    es: '¿Cuántas vueltas dio el resultado al anillo, y cuántas hacían falta?',
    pt: 'Quantas voltas o resultado deu no anel, e quantas eram necessárias?',
  },
  modelAnswer: {
    en: 'Once is enough: every token finds the same winner. Chang–Roberts drops lower ids, so its result goes round once. A ring that drops nothing takes a lap for each starter.',
    es: 'Basta con una: todos los testigos encuentran al mismo ganador. Chang–Roberts descarta los ids menores, y su resultado da una sola vuelta. Un anillo que no descarta nada da una por cada iniciador.',
    pt: 'Uma basta: todos os tokens encontram o mesmo vencedor. Chang–Roberts descarta os ids menores, e seu resultado dá uma só volta. Um anel que não descarta nada dá uma para cada iniciador.',
  },
  algorithms: ['ring', 'ring-chang-roberts', 'ring-list'],
  seats: seatsFrom(2),
  axis: { ...STARTERS, values: (_algorithm, seats) => range(2, Math.min(seats, MOST_STARTERS)) },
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
    en: 'Several of you start, but a participant drops any token with a lower id.',
    es: 'Empiezan varios, pero un participante descarta los testigos con un id menor.',
    pt: 'Vários começam, mas um participante descarta os tokens com id menor.',
  },
  question: {
    en: 'Why is it safe for a participant to drop a weaker token, but not for anyone else?',
    es: '¿Por qué un participante puede descartar un testigo más débil sin riesgo, y los demás no?',
    pt: 'Por que um participante pode descartar um token mais fraco sem risco, e os demais não?',
  },
  modelAnswer: {
    en: 'A participant has already sent on an id at least as strong as its own, so a better token is ahead. Anyone else has sent nothing: if it dropped the only token, the election would end with no leader.',
    es: 'Un participante ya ha enviado un id al menos tan fuerte como el suyo, así que hay un testigo mejor por delante. Los demás no han enviado nada: si descartaran el único testigo, la elección acabaría sin líder.',
    pt: 'Um participante já enviou um id pelo menos tão forte quanto o seu, então há um token melhor à frente. Os demais não enviaram nada: se descartassem o único token, a eleição terminaria sem líder.',
  },
  algorithms: ['ring-chang-roberts'],
  seats: seatsFrom(2),
  axis: { ...STARTERS, values: (_algorithm, seats) => range(2, seats) },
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
    en: 'A single token goes round the ring in search of the highest id.',
    es: 'Un único testigo recorre el anillo en busca del id mayor.',
    pt: 'Um único token percorre o anel em busca do maior id.',
  },
  question: {
    en: 'Who should have started for the fewest messages, and who for the most?',
    es: '¿Quién tendría que haber empezado para enviar el mínimo de mensajes, y quién para el máximo?',
    pt: 'Quem deveria ter começado para enviar o mínimo de mensagens, e quem para o máximo?',
  },
  modelAnswer: {
    en: 'Among N processes the strongest, for 2N messages: one lap for its id and one for the result. The process just after it, for 3N − 1: the token needs N − 1 hops to reach the strongest first.',
    es: 'Entre N procesos, el más fuerte, con 2N mensajes: una vuelta para su id y otra para el resultado. El que va justo después de él, con 3N − 1: el testigo necesita antes N − 1 saltos para llegar al más fuerte.',
    pt: 'Entre N processos, o mais forte, com 2N mensagens: uma volta para o seu id e outra para o resultado. O que vem logo depois dele, com 3N − 1: o token precisa antes de N − 1 saltos para chegar ao mais forte.',
  },
  algorithms: ['ring', 'ring-chang-roberts'],
  seats: seatsFrom(2),
  axis: BY_HOPS,
  scenario: withOneStarter,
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
  modelAnswer: {
    en: 'Longer messages. The list grows to N ids, so one election carries about N²/2 ids in all. In return, the starter learns who is alive.',
    es: 'Mensajes más largos. La lista crece hasta N ids, así que una elección transporta unos N²/2 ids en total. A cambio, el iniciador averigua quién está vivo.',
    pt: 'Mensagens mais longas. A lista cresce até N ids, então uma eleição carrega cerca de N²/2 ids ao todo. Em troca, o iniciador descobre quem está ativo.',
  },
  algorithms: ['ring-list'],
  seats: seatsFrom(2),
  axis: BY_HOPS,
  scenario: withOneStarter,
  outcome: 'elected',
};
