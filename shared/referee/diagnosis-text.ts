import type { Algorithm } from '../model/algorithm';
import type { Localized } from '../model/language';
import type { CauseText, Diagnosis } from '../model/bad-run';
import type { Rivalry } from './standings';
import { processesIn } from './wording';

export const NOBODY_ERRED: Localized = {
  en: 'Nobody erred: this is the algorithm’s doing.',
  es: 'Nadie se equivocó: es cosa del algoritmo.',
  pt: 'Ninguém errou: é obra do algoritmo.',
};

/** What can hurt any algorithm. One may word a cause in its own way. */
const CAUSES: Record<string, CauseText> = {
  partition: () => ({
    en: 'The network was cut. The algorithm assumes that every live process can reach every other.',
    es: 'La red se partió. El algoritmo supone que todo proceso vivo puede llegar a todos los demás.',
    pt: 'A rede foi partida. O algoritmo supõe que todo processo ativo alcança todos os outros.',
  }),
  recovery: (process) => ({
    en: `${process} recovered while an election or its announcement was under way. The algorithm assumes that nobody comes back before everyone has heard the result.`,
    es: `${process} se recuperó en plena elección o durante su anuncio. El algoritmo supone que nadie vuelve antes de que todos conozcan el resultado.`,
    pt: `${process} se recuperou durante uma eleição ou o seu anúncio. O algoritmo supõe que ninguém volta antes de todos saberem o resultado.`,
  }),
  'dead-leader': (process) => ({
    en: `The leader ${process} is dead, and is still named. The algorithm assumes that somebody notices this and holds a new election.`,
    es: `El líder ${process} está caído y aún lo nombran. El algoritmo supone que alguien lo nota y convoca otra elección.`,
    pt: `O líder ${process} está fora do ar e ainda é nomeado. O algoritmo supõe que alguém percebe isso e convoca outra eleição.`,
  }),
  'all-down': () => ({
    en: 'Every process is down. An election assumes that at least one is alive.',
    es: 'Todos los procesos están caídos. Una elección supone que al menos uno está vivo.',
    pt: 'Todos os processos estão fora do ar. Uma eleição supõe que ao menos um está ativo.',
  }),
  'no-election': () => ({
    en: 'No election was held. The algorithm assumes that somebody notices that a leader is needed.',
    es: 'No hubo elección. El algoritmo supone que alguien nota que hace falta un líder.',
    pt: 'Não houve eleição. O algoritmo supõe que alguém percebe que falta um líder.',
  }),
  'lost-messages': () => ({
    en: 'The network lost messages. The algorithm assumes that every message arrives.',
    es: 'La red perdió mensajes. El algoritmo supone que todos los mensajes llegan.',
    pt: 'A rede perdeu mensagens. O algoritmo supõe que todas as mensagens chegam.',
  }),
  'cut-short': () => ({
    en: 'The run reached its limit while messages were still being exchanged. The algorithm assumes that it may take as long as it needs.',
    es: 'La ejecución llegó a su límite cuando aún se intercambiaban mensajes. El algoritmo supone que puede tardar cuanto necesite.',
    pt: 'A execução chegou ao limite enquanto ainda se trocavam mensagens. O algoritmo supõe que pode demorar o quanto precisar.',
  }),
  order: () => ({
    en: 'The messages arrived in an order that the algorithm does not allow for.',
    es: 'Los mensajes llegaron en un orden que el algoritmo no prevé.',
    pt: 'As mensagens chegaram em uma ordem que o algoritmo não prevê.',
  }),
};

/** Names the assumption that broke. */
export function describeDiagnosis({ causes }: Algorithm, diagnosis: Diagnosis): Localized {
  const text = (causes[diagnosis.cause] ?? CAUSES[diagnosis.cause]) as CauseText;
  return text(`P${diagnosis.process}`, `P${diagnosis.rival}`);
}

export function describeRivals({ processes: ids, stale }: Rivalry): Localized {
  if (stale) {
    return {
      en: `${processesIn('en', ids)} named themselves leader, but in different terms: only the latest counts.`,
      es: `${processesIn('es', ids)} se nombraron líderes, pero en mandatos distintos: solo cuenta el último.`,
      pt: `${processesIn('pt', ids)} se nomearam líderes, mas em mandatos diferentes: só o último conta.`,
    };
  }
  return {
    en: `${processesIn('en', ids)} named themselves leader at the same time.`,
    es: `${processesIn('es', ids)} se nombraron líderes a la vez.`,
    pt: `${processesIn('pt', ids)} se nomearam líderes ao mesmo tempo.`,
  };
}
