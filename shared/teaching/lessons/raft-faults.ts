import type { Lesson } from './lesson';
import { castOf, IN_TURN, PATIENT, RAFT_TABLE, timedAs } from './raft-set-ups';

export const raftSplitVote: Lesson = {
  id: 'raft-split-vote',
  title: {
    en: 'Raft: a split vote',
    es: 'Raft: un voto dividido',
    pt: 'Raft: um voto dividido',
  },
  briefing: {
    en: 'One process is down, and two timers are about to ring at the same moment.',
    es: 'Un proceso está caído, y dos temporizadores van a vencer a la vez.',
    pt: 'Um processo caiu, e dois temporizadores vão disparar ao mesmo tempo.',
  },
  question: {
    en: 'Nobody won the first term, so what kept the second from going the same way?',
    es: 'Nadie ganó el primer mandato: ¿qué impidió que el segundo acabara igual?',
    pt: 'Ninguém venceu o primeiro mandato: o que impediu o segundo de acabar igual?',
  },
  modelAnswer: {
    en: 'The two candidates then waited for different lengths of time, so one had its votes before the other stood. That is why Raft gives each timer a random length.',
    es: 'Los dos candidatos esperaron después tiempos distintos, así que uno reunió sus votos antes de que el otro se presentara. Por eso Raft sortea cada plazo.',
    pt: 'Os dois candidatos esperaram depois tempos diferentes, então um reuniu seus votos antes de o outro se candidatar. É por isso que o Raft sorteia cada prazo.',
  },
  ...RAFT_TABLE,
  scenario(_algorithm, seats, random) {
    const cast = castOf(random, seats);
    const [first, second, ...voters] = cast;
    // Every other voter hears of each candidate late, so that no order of play gives a majority.
    const slowLinks = voters.map((to, place) => ({
      from: place % 2 === 0 ? first : second,
      to,
      delay: 1,
    }));
    return {
      ...timedAs(
        cast,
        [
          [7, 8],
          [7, 13],
        ],
        1,
      ),
      slowLinks,
    };
  },
  outcome: 'elected',
};

export const raftNoMajority: Lesson = {
  id: 'raft-no-majority',
  title: {
    en: 'Raft: no majority, no leader',
    es: 'Raft: sin mayoría no hay líder',
    pt: 'Raft: sem maioria não há líder',
  },
  briefing: {
    en: 'Count your votes against all the processes, and not against those who answer.',
    es: 'Cuenta tus votos frente a todos los procesos, no frente a los que responden.',
    pt: 'Conte seus votos em relação a todos os processos, e não aos que respondem.',
  },
  question: {
    en: 'Every live process voted for the candidate, so why would it be wrong to let it lead?',
    es: 'Todos los procesos vivos votaron al candidato: ¿por qué estaría mal dejarle liderar?',
    pt: 'Todos os processos ativos votaram no candidato: por que seria errado deixá-lo liderar?',
  },
  modelAnswer: {
    en: 'From inside, the silent half looks the same whether it is dead or only cut off. If half were enough, both halves could elect a leader in one term.',
    es: 'Desde dentro, la mitad callada parece igual esté caída o solo aislada. Si bastara la mitad, las dos mitades podrían elegir líder en un mismo mandato.',
    pt: 'De dentro, a metade calada parece igual, esteja fora do ar ou apenas isolada. Se metade bastasse, as duas metades poderiam eleger um líder no mesmo mandato.',
  },
  ...RAFT_TABLE,
  scenario(_algorithm, seats, random) {
    const oneAfterAnother = [11, 12, 13].map((length) => [length, PATIENT]);
    return timedAs(castOf(random, seats), oneAfterAnother, seats);
  },
  outcome: 'stalled',
};

export const raftReturningMinority: Lesson = {
  id: 'raft-returning-minority',
  title: {
    en: 'Raft: a returning minority',
    es: 'Raft: una minoría que vuelve',
    pt: 'Raft: uma minoria que volta',
  },
  briefing: {
    en: 'Look at the term on every message, even if you are the leader.',
    es: 'Mira el mandato de cada mensaje, aunque seas el líder.',
    pt: 'Olhe o mandato de cada mensagem, mesmo que você seja o líder.',
  },
  question: {
    en: 'A healthy leader was deposed by a process that could not win alone: how would you prevent that?',
    es: 'Un líder sano fue depuesto por un proceso que no podía ganar solo: ¿cómo lo evitarías?',
    pt: 'Um líder saudável foi deposto por um processo que não podia vencer sozinho: como você evitaria isso?',
  },
  modelAnswer: {
    en: 'While cut off, it raised its term by standing in vain. With a pre-vote, a process first asks whether it could win, and raises its term only if a majority says yes.',
    es: 'Mientras estuvo aislado, subió su mandato presentándose en vano. Con una votación previa, un proceso pregunta primero si podría ganar, y solo sube su mandato si una mayoría dice que sí.',
    pt: 'Enquanto esteve isolado, ele subiu seu mandato candidatando-se em vão. Com uma pré-votação, o processo pergunta primeiro se poderia vencer, e só sobe o mandato se a maioria disser que sim.',
  },
  ...RAFT_TABLE,
  scenario(_algorithm, seats, random) {
    const cast = castOf(random, seats);
    const events = [
      { at: 14, partition: [[cast[1]]] },
      { at: 27, heal: true as const },
    ];
    return { ...timedAs(cast, IN_TURN), events };
  },
  outcome: 'elected',
};
