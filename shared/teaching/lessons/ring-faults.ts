import { highest } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import type { ScenarioEvent } from '../../model/scenario';
import type { Lesson } from './lesson';
import { seatsFrom, starting, strengths } from './set-ups';

/** Enough for everyone to see the dead winner's id come by again and again. */
const LAPS = 3;

function startingBeforeStrongest(processes: readonly ProcessId[]): ScenarioEvent[] {
  const position = processes.indexOf(highest(processes));
  return starting(processes.filter((_id, index) => (index + 1) % processes.length === position));
}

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
  algorithms: ['ring', 'ring-chang-roberts', 'ring-list'],
  seats: seatsFrom(2),
  scenario(algorithm, seats, random) {
    const processes = strengths(random, seats + 1);
    const events = startingBeforeStrongest(processes);
    return { algorithm, processes, down: [highest(processes)], events };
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
  algorithms: ['ring', 'ring-chang-roberts'],
  seats: seatsFrom(2),
  scenario(algorithm, seats, random) {
    const processes = strengths(random, seats);
    // The strongest stands in tick 1. With delay 0 the election would be over before any crash.
    const events = [...startingBeforeStrongest(processes), { at: 2, crash: highest(processes) }];
    return { algorithm, processes, events, delay: 1, budget: 2 + LAPS * (seats - 1) };
  },
  outcome: 'endless',
};
