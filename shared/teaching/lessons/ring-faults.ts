import { highest } from '../../model/goal';
import { starting } from '../../model/scenario';
import type { Lesson } from './lesson';
import { BY_HOPS } from './ring';
import { hopsBeforeStrongest, seatsFrom, strengths } from './set-ups';

/** Enough for everyone to see the dead winner's id come by again and again. */
const LAPS = 3;

export const deadProcess: Lesson = {
  id: 'ring-dead-process',
  title: {
    en: 'A dead process is skipped',
    es: 'Se salta un proceso caído',
    pt: 'Um processo caído é pulado',
  },
  briefing: {
    en: 'The strongest process is down, and the network carries tokens past it.',
    es: 'El proceso más fuerte está caído, y la red hace que los testigos lo salten.',
    pt: 'O processo mais forte caiu, e a rede faz os tokens passarem direto por ele.',
  },
  question: {
    en: 'Here the network closed the gap: what must a real process know to do that itself?',
    es: 'Aquí la red cerró el hueco: ¿qué debe saber un proceso real para hacerlo por sí mismo?',
    pt: 'Aqui a rede fechou a lacuna: o que um processo real precisa saber para fazer isso sozinho?',
  },
  modelAnswer: {
    en: 'Who comes after its neighbour, and in general the order of the whole ring. It also needs acknowledgements and a timeout, to learn that the neighbour is gone.',
    es: 'Quién viene después de su vecino y, en general, el orden de todo el anillo. También necesita confirmaciones y un temporizador, para saber que el vecino ya no está.',
    pt: 'Quem vem depois do seu vizinho e, em geral, a ordem do anel inteiro. Também precisa de confirmações e de um temporizador, para saber que o vizinho se foi.',
  },
  algorithms: ['ring', 'ring-chang-roberts', 'ring-list'],
  seats: seatsFrom(2),
  axis: BY_HOPS,
  scenario(algorithm, seats, random, hops) {
    const processes = strengths(random, seats + 1);
    const dead = highest(processes);
    const live = processes.filter((id) => id !== dead);
    const starter =
      hops === undefined ? hopsBeforeStrongest(processes, 1) : hopsBeforeStrongest(live, hops);
    return { algorithm, processes, down: [dead], events: starting([starter]) };
  },
  outcome: 'elected',
};

export const idCircles: Lesson = {
  id: 'ring-winner-dies',
  title: {
    en: 'The winner dies and its id circles',
    es: 'El ganador se cae y su id da vueltas',
    pt: 'O vencedor cai e seu id fica circulando',
  },
  briefing: {
    en: 'Follow the rules to the letter, even if a token starts to look familiar.',
    es: 'Sigue las reglas al pie de la letra, aunque un testigo empiece a sonarte.',
    pt: 'Siga as regras à risca, mesmo que um token comece a parecer familiar.',
  },
  question: {
    en: 'Only a dead process could stop this token: what rule would you add, and what might it break?',
    es: 'Solo un proceso caído podía detener este testigo: ¿qué regla añadirías, y qué podría estropear?',
    pt: 'Só um processo caído poderia parar este token: que regra você acrescentaria, e o que ela poderia estragar?',
  },
  modelAnswer: {
    en: 'For instance: on seeing the same id a second time, drop it and stand yourself. But a second starter or a later election can bring a live process’s id round again too, so tokens then need an election number.',
    es: 'Por ejemplo: al ver el mismo id por segunda vez, descártalo y preséntate tú. Pero un segundo iniciador o una elección posterior también pueden traer de nuevo el id de un proceso vivo, así que los testigos necesitarían un número de elección.',
    pt: 'Por exemplo: ao ver o mesmo id pela segunda vez, descarte-o e candidate-se. Mas um segundo iniciador ou uma eleição posterior também podem trazer de volta o id de um processo ativo, então os tokens precisariam de um número de eleição.',
  },
  algorithms: ['ring', 'ring-chang-roberts'],
  seats: seatsFrom(2),
  scenario(algorithm, seats, random) {
    const processes = strengths(random, seats);
    // The strongest stands in tick 1. With delay 0 the election would be over before any crash.
    const starter = hopsBeforeStrongest(processes, 1);
    const events = [...starting([starter]), { at: 2, crash: highest(processes) }];
    return { algorithm, processes, events, delay: 1, budget: 2 + LAPS * (seats - 1) };
  },
  outcome: 'endless',
};
