import { idsUpTo } from '../../../model/scenario';
import { endsIn, NOBODY_LEADS, TWO_LEADERS_AT_ONCE } from '../goals';
import type { Puzzle } from '../puzzle';

const FIVE_SERVERS = {
  algorithm: 'raft',
  processes: idsUpTo(5),
  timeouts: { election: { 1: [7], 2: [9], 3: [11], 4: [13], 5: [14] } },
  budget: 80,
};

export const raftTwoCrowns: Puzzle = {
  id: 'raft-two-crowns',
  title: { en: 'Yesterday’s leader', es: 'El líder de ayer', pt: 'O líder de ontem' },
  task: {
    en: 'Make two Raft servers lead at once.',
    es: 'Haz que dos servidores Raft manden a la vez.',
    pt: 'Faça dois servidores Raft liderarem ao mesmo tempo.',
  },
  setting: {
    en: 'Five servers, and no leader yet. P1’s timer is the first to ring.',
    es: 'Cinco servidores, aún sin líder. El temporizador de P1 es el primero en sonar.',
    pt: 'Cinco servidores, ainda sem líder. O temporizador de P1 é o primeiro a tocar.',
  },
  hint: {
    en: 'Let P1 win. Then keep its heartbeats from a majority.',
    es: 'Deja que gane P1. Luego impide que sus latidos lleguen a una mayoría.',
    pt: 'Deixe P1 vencer. Depois impeça que seus batimentos cheguem a uma maioria.',
  },
  closing: {
    en: 'You broke the assumption that a leader knows when it is deposed. Raft does not need it: the old one has an old term, and no majority.',
    es: 'Has roto el supuesto de que un líder sabe cuándo lo deponen. Raft no lo necesita: el antiguo tiene un mandato viejo y ninguna mayoría.',
    pt: 'Você quebrou a premissa de que um líder sabe quando é deposto. O Raft não precisa dela: o antigo tem um mandato velho e nenhuma maioria.',
  },
  scenario: FIVE_SERVERS,
  allowed: { partition: 2, crash: 1 },
  goal: TWO_LEADERS_AT_ONCE,
  par: 1,
};

export const raftLeaderless: Puzzle = {
  id: 'raft-leaderless',
  title: { en: 'No quorum', es: 'Sin cuórum', pt: 'Sem quórum' },
  task: {
    en: 'Keep Raft leaderless.',
    es: 'Deja a Raft sin líder.',
    pt: 'Mantenha o Raft sem líder.',
  },
  setting: {
    en: 'Five servers, and no leader yet. P1’s timer is the first to ring.',
    es: 'Cinco servidores, aún sin líder. El temporizador de P1 es el primero en sonar.',
    pt: 'Cinco servidores, ainda sem líder. O temporizador de P1 é o primeiro a tocar.',
  },
  hint: {
    en: 'A leader needs three of the five, alive and on one side.',
    es: 'Un líder necesita a tres de los cinco, vivos y en el mismo lado.',
    pt: 'Um líder precisa de três dos cinco, vivos e do mesmo lado.',
  },
  closing: {
    en: 'Raft assumes that a majority can talk. Without one, it has no leader rather than risk two.',
    es: 'Raft supone que una mayoría puede comunicarse. Sin ella, prefiere no tener líder a arriesgarse a tener dos.',
    pt: 'O Raft supõe que uma maioria consegue se comunicar. Sem ela, prefere ficar sem líder a arriscar ter dois.',
  },
  scenario: FIVE_SERVERS,
  allowed: { crash: 2, partition: 1 },
  goal: NOBODY_LEADS,
  par: 2,
};

export const raftOneTerm: Puzzle = {
  id: 'raft-one-term',
  title: { en: 'The last puzzle', es: 'El último acertijo', pt: 'O último desafio' },
  task: {
    en: 'Make two Raft leaders in one term.',
    es: 'Consigue dos líderes de Raft en un mandato.',
    pt: 'Consiga dois líderes do Raft em um mandato.',
  },
  setting: {
    en: 'The timers of P1 and P2 ring together. Each needs just one more vote.',
    es: 'Los temporizadores de P1 y P2 suenan a la vez. A cada uno le falta un solo voto.',
    pt: 'Os temporizadores de P1 e P2 tocam juntos. Cada um só precisa de mais um voto.',
  },
  hint: {
    en: 'Both need P3. Does a crash make it forget its vote?',
    es: 'Los dos necesitan a P3. ¿Olvida su voto si se cae?',
    pt: 'Os dois precisam de P3. Ele esquece o voto se cair?',
  },
  closing: {
    en: 'Any two majorities share a voter, who votes once a term and remembers it. Raft assumes that nobody lies or forgets, and no network can break that.',
    es: 'Dos mayorías siempre comparten un votante, que vota una vez por mandato y lo recuerda. Raft supone que nadie miente ni olvida, y eso no lo rompe ninguna red.',
    pt: 'Duas maiorias sempre têm um eleitor em comum, que vota uma vez por mandato e se lembra disso. O Raft supõe que ninguém mente nem esquece, e isso nenhuma rede quebra.',
  },
  scenario: {
    algorithm: 'raft',
    processes: idsUpTo(3),
    timeouts: { election: { 1: [7], 2: [7, 10], 3: [12] } },
    budget: 80,
  },
  allowed: { crash: 1, recover: 1, lose: 1 },
  goal: endsIn('split'),
  par: null,
  withTraitor: {
    story: {
      en: 'A traitor can. Here P3 breaks one rule, and votes twice.',
      es: 'Un traidor sí puede. Aquí P3 rompe una regla y vota dos veces.',
      pt: 'Um traidor consegue. Aqui P3 quebra uma regra e vota duas vezes.',
    },
    steps: [
      { process: 1, on: 'timeout' },
      { process: 2, on: 'timeout' },
      { process: 3, on: { from: 1 } },
      { process: 3, on: { from: 2 }, sends: [{ to: 2, kind: 'vote', term: 1 }] },
      { process: 1, on: { from: 3 } },
      { process: 2, on: { from: 3 } },
    ],
  },
};
