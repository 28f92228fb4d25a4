import { starting } from '../../../model/scenario';
import type { TryOutMove } from '../../../model/story';
import { defineStory } from '../../../model/story';
import { raft } from '../variants';
import { LOGS_AND_TIES } from './logs';
import { MAJORITY } from './majority';
import { PROCESSES } from './set-ups';
import { TERMS } from './terms';

function moveOfP3(rule: string, starter: number): TryOutMove {
  return { scenario: { processes: PROCESSES, events: starting([starter]) }, you: 3, rule };
}

export default defineStory(
  {
    en: 'Invent Raft’s election',
    es: 'Inventa la elección de Raft',
    pt: 'Invente a eleição do Raft',
  },
  [
    {
      algorithm: raft,
      scenes: [...MAJORITY, ...TERMS, ...LOGS_AND_TIES],
      tryOut: [moveOfP3('grant', 2), moveOfP3('stand', 3)],
    },
  ],
);
