import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { Outcome } from '../sim/result';
import { processesIn } from './wording';

/** A phrase with no full stop. `named` are the distinct leaders that live processes name. */
export function describeOutcome(ending: { outcome: Outcome; named: ProcessId[] }): Localized {
  const named = [...ending.named].sort((a, b) => a - b);
  const leader = `P${named[0]}`;
  switch (ending.outcome) {
    case 'elected':
      return { en: `${leader} elected`, es: `${leader} elegido`, pt: `${leader} eleito` };
    case 'wrong-leader':
      return {
        en: `Wrong leader: all name ${leader}`,
        es: `Líder equivocado: todos nombran a ${leader}`,
        pt: `Líder errado: todos nomeiam ${leader}`,
      };
    case 'split':
      return {
        en: `Split between ${processesIn('en', named)}`,
        es: `División entre ${processesIn('es', named)}`,
        pt: `Divisão entre ${processesIn('pt', named)}`,
      };
    case 'stalled':
      return {
        en: 'Stalled: not everyone has a leader',
        es: 'Estancada: no todos tienen líder',
        pt: 'Travada: nem todos têm líder',
      };
    case 'endless':
      return {
        en: 'Endless: the messages never stop',
        es: 'Sin fin: los mensajes no paran',
        pt: 'Sem fim: as mensagens não param',
      };
    case 'unfinished':
      return { en: 'Unfinished', es: 'Sin terminar', pt: 'Inacabada' };
  }
}
