import type { Example } from '../../model/family';
import { idsUpTo } from '../../model/scenario';
import type { RaftScenario } from './settings';

const APART = { 1: [7, 12], 2: [9, 14], 3: [11, 8], 4: [13, 10], 5: [14, 13] };

function five(rest?: Partial<RaftScenario>): RaftScenario {
  return {
    algorithm: 'raft',
    processes: idsUpTo(5),
    delay: 1,
    timeouts: { election: APART },
    ...rest,
  };
}

export const EXAMPLES: Example[] = [
  {
    name: 'raft-first',
    title: { en: 'A first election', es: 'Una primera elección', pt: 'Uma primeira eleição' },
    scenario: five(),
  },
  {
    name: 'raft-leader-dies',
    title: { en: 'The leader dies', es: 'El líder cae', pt: 'O líder cai' },
    scenario: five({ events: [{ at: 15, crash: 1 }] }),
  },
  {
    name: 'raft-partition',
    title: {
      en: 'A stale leader, and the network heals',
      es: 'Un líder caducado, y la red se une',
      pt: 'Um líder obsoleto, e a rede se une',
    },
    scenario: five({
      events: [
        { at: 14, partition: [[1, 2]] },
        { at: 32, heal: true },
      ],
    }),
  },
  {
    name: 'raft-log-behind',
    title: {
      en: 'A log that is behind can’t win',
      es: 'Un registro atrasado no puede ganar',
      pt: 'Um log atrasado não pode vencer',
    },
    scenario: five({ logs: { 1: [1], 2: [1, 1, 2], 3: [1, 1, 2], 4: [1, 1, 2], 5: [1, 1] } }),
  },
  {
    name: 'raft-split-vote',
    title: {
      en: 'Equal timeouts split the vote',
      es: 'Plazos iguales dividen el voto',
      pt: 'Prazos iguais dividem o voto',
    },
    scenario: five({ processes: idsUpTo(3), timeouts: { election: { 1: [7], 2: [7], 3: [7] } } }),
  },
  {
    name: 'raft-no-majority',
    title: {
      en: 'No majority, no leader',
      es: 'Sin mayoría no hay líder',
      pt: 'Sem maioria não há líder',
    },
    scenario: five({ down: [3, 4, 5] }),
  },
  {
    name: 'raft-returns',
    title: {
      en: 'A returning process deposes the leader',
      es: 'Un proceso que vuelve depone al líder',
      pt: 'Um processo que volta depõe o líder',
    },
    scenario: five({
      events: [
        { at: 14, partition: [[5]] },
        { at: 32, heal: true },
      ],
    }),
  },
];
