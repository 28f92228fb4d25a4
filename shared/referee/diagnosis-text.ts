import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { Diagnosis } from './diagnosis';
import { processesIn } from './wording';

export const NOBODY_ERRED: Localized = {
  en: 'Nobody erred: this is the algorithm’s doing.',
  es: 'Nadie se equivocó: es cosa del algoritmo.',
  pt: 'Ninguém errou: é obra do algoritmo.',
};

const TEXTS: Record<Diagnosis['cause'], (process: string, rival: string) => Localized> = {
  'short-timeout': (process, rival) => ({
    en: `A timeout was too short. The algorithm assumes that silence means a crash, but ${process} stopped waiting when ${rival} was only slow to be heard.`,
    es: `Un plazo fue demasiado corto. El algoritmo supone que el silencio significa una caída, pero ${process} dejó de esperar cuando lo de ${rival} era solo un retraso.`,
    pt: `Um tempo limite foi curto demais. O algoritmo supõe que silêncio significa falha, mas ${process} parou de esperar quando ${rival} só estava atrasado.`,
  }),
  'wrong-suspicion': (process, rival) => ({
    en: `A live leader was wrongly suspected. The algorithm assumes that whoever notices a failure is right, so ${process} took over without asking ${rival}.`,
    es: `Se sospechó por error de un líder vivo. El algoritmo supone que quien detecta un fallo acierta, así que ${process} tomó el mando sin preguntar a ${rival}.`,
    pt: `Suspeitou-se por engano de um líder ativo. O algoritmo supõe que quem percebe uma falha está certo, então ${process} assumiu sem perguntar a ${rival}.`,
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
  'circling-id': (process) => ({
    en: `${process} crashed while its id was going round, and only it could stop that message. The ring assumes that nobody crashes during an election.`,
    es: `${process} se cayó mientras su id daba la vuelta, y solo él podía detener ese mensaje. El anillo supone que nadie se cae durante una elección.`,
    pt: `${process} falhou enquanto seu id dava a volta, e só ele podia parar essa mensagem. O anel supõe que ninguém falha durante uma eleição.`,
  }),
  'ring-crash': (process) => ({
    en: `${process} crashed while messages were going round. The ring assumes that nobody crashes during an election, and has no timer to notice it.`,
    es: `${process} se cayó mientras los mensajes daban la vuelta. El anillo supone que nadie se cae durante una elección, y no tiene temporizador para notarlo.`,
    pt: `${process} falhou enquanto as mensagens davam a volta. O anel supõe que ninguém falha durante uma eleição, e não tem temporizador para perceber.`,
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
export function describeDiagnosis(diagnosis: Diagnosis): Localized {
  const process = 'process' in diagnosis ? `P${diagnosis.process}` : '';
  const rival = 'rival' in diagnosis ? `P${diagnosis.rival}` : '';
  return TEXTS[diagnosis.cause](process, rival);
}

export function describeRivals(ids: readonly ProcessId[]): Localized {
  return {
    en: `${processesIn('en', ids)} named themselves leader at the same time.`,
    es: `${processesIn('es', ids)} se nombraron líderes a la vez.`,
    pt: `${processesIn('pt', ids)} se nomearam líderes ao mesmo tempo.`,
  };
}
