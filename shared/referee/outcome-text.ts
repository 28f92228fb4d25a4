import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { Outcome } from '../sim/result';
import { processesIn } from './wording';

function describeStop(moves: number): Localized {
  const s = moves === 1 ? '' : 's';
  return {
    en: `Stopped at ${moves} move${s}`,
    es: `Detenida tras ${moves} jugada${s}`,
    pt: `Interrompida após ${moves} jogada${s}`,
  };
}

/** A phrase with no full stop. `named` are the distinct leaders that live processes name. */
export function describeOutcome(ending: {
  outcome: Outcome;
  named: ProcessId[];
  stoppedAt?: number;
}): Localized {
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
      if (ending.stoppedAt !== undefined) return describeStop(ending.stoppedAt);
      return {
        en: 'Endless: the same messages come round for ever',
        es: 'Sin fin: los mismos mensajes dan vueltas sin parar',
        pt: 'Sem fim: as mesmas mensagens circulam sem parar',
      };
    case 'unfinished':
      return { en: 'Unfinished', es: 'Sin terminar', pt: 'Inacabada' };
  }
}
