import type { BadRun, CauseText, Diagnosis } from '../../model/bad-run';
import { majorityOf } from './rules';

export const CAUSES: Record<string, CauseText> = {
  'no-majority': () => ({
    en: 'No majority is alive. Raft assumes that more than half of all processes are up, and would rather have no leader than two.',
    es: 'No queda viva una mayoría. Raft supone que más de la mitad de los procesos están activos, y prefiere no tener líder a tener dos.',
    pt: 'Não há uma maioria ativa. O Raft supõe que mais da metade dos processos está no ar, e prefere não ter líder a ter dois.',
  }),
  partition: () => ({
    en: 'The network was cut so that no side has a majority. Raft assumes that more than half of all processes can reach each other, and would rather have no leader than two.',
    es: 'La red se partió de modo que ningún lado tiene mayoría. Raft supone que más de la mitad de los procesos pueden comunicarse, y prefiere no tener líder a tener dos.',
    pt: 'A rede foi partida de modo que nenhum lado tem maioria. O Raft supõe que mais da metade dos processos consegue se comunicar, e prefere não ter líder a ter dois.',
  }),
  'no-winner': () => ({
    en: 'Election followed election. Raft assumes that sooner or later one candidate gathers its votes before another timer rings, which takes timeouts that differ and are far longer than a message takes.',
    es: 'A una elección le siguió otra. Raft supone que tarde o temprano un candidato reúne sus votos antes de que venza otro temporizador, lo que exige plazos distintos y mucho más largos que lo que tarda un mensaje.',
    pt: 'Uma eleição se seguiu à outra. O Raft supõe que cedo ou tarde um candidato reúne seus votos antes de outro temporizador disparar, o que exige prazos diferentes e bem mais longos que o tempo de uma mensagem.',
  }),
};

export function diagnose({ processes, live, sides, cutOff }: BadRun): Diagnosis | undefined {
  const isMajority = (ids: readonly number[]): boolean =>
    ids.filter((id) => live.includes(id)).length >= majorityOf(processes);
  if (!isMajority(processes)) return { cause: 'no-majority' };
  if (!sides.some(isMajority)) return { cause: 'partition' };
  return { cause: cutOff ? 'no-winner' : 'cut-short' };
}
