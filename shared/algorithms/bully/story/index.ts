import { starting } from '../../../model/scenario';
import type { TryOutMove } from '../../../model/story';
import { defineStory } from '../../../model/story';
import { bully, bullyCoulouris, bullyTanenbaum } from '../variants';
import { ANSWERING } from './answering';
import { ASKING } from './asking';
import { MISHAPS } from './mishaps';
import { PROCESSES } from './set-ups';
import { COMMON_FORM, COULOURIS, TANENBAUM } from './textbooks';

const SCENES = [...ASKING, ...ANSWERING, ...MISHAPS];

function moveOfP3(rule: string, starter: number): TryOutMove {
  const scenario = { processes: PROCESSES, down: [4, 5], events: starting([starter]) };
  return { scenario, you: 3, rule };
}

const ANSWER_AND_WIN = [moveOfP3('election', 2), moveOfP3('timeout-asking', 2)];

export default defineStory(
  {
    en: 'Invent the Bully algorithm',
    es: 'Inventa el algoritmo abusón',
    pt: 'Invente o algoritmo do valentão',
  },
  [
    { algorithm: bully, scenes: [...SCENES, COMMON_FORM], tryOut: ANSWER_AND_WIN },
    {
      algorithm: bullyCoulouris,
      scenes: [...SCENES, COULOURIS],
      tryOut: [moveOfP3('start', 3), moveOfP3('election', 2)],
    },
    { algorithm: bullyTanenbaum, scenes: [...SCENES, TANENBAUM], tryOut: ANSWER_AND_WIN },
  ],
);
