import type { LearnPage } from '../../model/family';

const prose: LearnPage['prose'] = {
  en: {
    title: 'Raft’s election',
    lead: 'When you hear no leader, ask everyone for a vote. With a majority, you lead for one term.',
    assumptions: [
      'Every process knows all the others. Ids carry no rank: anyone may lead.',
      'Messages may be late or lost, and the network may split. A process that crashes keeps its term and its vote.',
      'This is the election alone. Logs are fixed facts and are not replicated, and a Heartbeat that is accepted gets no reply.',
    ],
    kinds: {
      'request-vote': 'goes to everyone: “Make me leader of this term.”',
      heartbeat: 'goes from the leader to everyone, again and again: “I am still here.”',
      vote: 'goes back to the candidate: “You have my one vote in this term.”',
      refuse: 'goes back with the refuser’s term: “No, and this is what time it is.”',
    },
    how: [
      'Time is divided into numbered terms, and every message carries one. A follower whose timer rings begins the next term as a candidate and votes for itself. Everyone else has one vote in that term, and gives it to the first candidate whose log is not behind its own. The winner’s heartbeats then keep the others’ timers from ringing.',
      'Whoever sees a higher term adopts it and becomes a follower, even a leader. The algorithm is Ongaro and Ousterhout’s (2014).',
    ],
    guarantees: [
      'Raft is safe whatever the network does: two majorities share a process, and that process votes once a term, so no term has two leaders. A leader that is cut off may go on naming itself, but it is stale: its term is over. Raft is live only if a majority can talk and one timer rings well before the others, which random timeouts make likely.',
    ],
    failures: [
      'What fails is liveness. With no majority alive, candidates stand for ever and nobody wins. With equal timeouts the vote splits, and splits again. And a process that was cut off comes back with a higher term, which deposes a healthy leader; real systems add a pre-vote against that.',
    ],
    cost: [
      'An uncontested election takes N−1 requests, N−1 votes and N−1 heartbeats: 3(N−1) messages in three message times. After that the leader sends N−1 heartbeats at every beat, for as long as it leads. Each split vote costs another timeout, and no bound says how many there will be.',
    ],
  },
  es: {
    title: 'La elección de Raft',
    lead: 'Si no oyes a ningún líder, pide el voto a todos. Con una mayoría, lideras durante un mandato.',
    assumptions: [
      'Cada proceso conoce a todos los demás. Los ids no dan rango: cualquiera puede liderar.',
      'Los mensajes pueden retrasarse o perderse, y la red puede partirse. Un proceso que cae conserva su mandato y su voto.',
      'Esto es solo la elección. Los registros son datos fijos y no se replican, y un Latido aceptado no recibe respuesta.',
    ],
    kinds: {
      'request-vote': 'va a todos: «Háganme líder de este mandato».',
      heartbeat: 'va del líder a todos, una y otra vez: «Sigo aquí».',
      vote: 'vuelve al candidato: «Tienes mi único voto de este mandato».',
      refuse: 'vuelve con el mandato de quien rechaza: «No, y vamos por este mandato».',
    },
    how: [
      'El tiempo se divide en mandatos numerados, y todo mensaje lleva uno. El seguidor al que le vence el temporizador abre el siguiente mandato como candidato y se vota. Los demás tienen un voto en ese mandato, y se lo dan al primer candidato cuyo registro no vaya por detrás del suyo. Después, los latidos del ganador impiden que venzan los temporizadores de los demás.',
      'Quien ve un mandato mayor lo adopta y pasa a seguidor, aunque sea el líder. El algoritmo es de Ongaro y Ousterhout (2014).',
    ],
    guarantees: [
      'Raft es seguro haga lo que haga la red: dos mayorías comparten un proceso, y ese proceso vota una vez por mandato, así que ningún mandato tiene dos líderes. Un líder aislado puede seguir nombrándose, pero está caducado: su mandato terminó. Raft solo tiene vivacidad si una mayoría puede comunicarse y un temporizador vence bastante antes que los demás, algo que los plazos al azar hacen probable.',
    ],
    failures: [
      'Lo que falla es la vivacidad. Sin una mayoría viva, los candidatos se presentan sin fin y nadie gana. Con plazos iguales el voto se divide una y otra vez. Y un proceso que estuvo aislado vuelve con un mandato mayor, que depone a un líder sano; los sistemas reales añaden una votación previa para evitarlo.',
    ],
    cost: [
      'Una elección sin rivales lleva N−1 peticiones, N−1 votos y N−1 latidos: 3(N−1) mensajes en tres tiempos de mensaje. Después el líder envía N−1 latidos cada vez, mientras lidere. Cada voto dividido cuesta otro plazo, y ninguna cota dice cuántos habrá.',
    ],
  },
  pt: {
    title: 'A eleição do Raft',
    lead: 'Se você não ouve nenhum líder, peça o voto de todos. Com a maioria, você lidera por um mandato.',
    assumptions: [
      'Cada processo conhece todos os outros. Os ids não dão posição: qualquer um pode liderar.',
      'As mensagens podem atrasar ou se perder, e a rede pode se partir. Um processo que cai mantém seu mandato e seu voto.',
      'Isto é só a eleição. Os logs são dados fixos e não são replicados, e um Batimento aceito não recebe resposta.',
    ],
    kinds: {
      'request-vote': 'vai a todos: “Façam de mim o líder deste mandato.”',
      heartbeat: 'vai do líder a todos, sem parar: “Ainda estou aqui.”',
      vote: 'volta ao candidato: “Você tem meu único voto neste mandato.”',
      refuse: 'volta com o mandato de quem recusa: “Não, e já estamos neste mandato.”',
    },
    how: [
      'O tempo se divide em mandatos numerados, e toda mensagem leva um. O seguidor cujo temporizador dispara abre o mandato seguinte como candidato e vota em si. Os demais têm um voto nesse mandato, e o dão ao primeiro candidato cujo log não esteja atrás do seu. Depois, os batimentos do vencedor impedem que os temporizadores dos outros disparem.',
      'Quem vê um mandato maior o adota e vira seguidor, mesmo sendo líder. O algoritmo é de Ongaro e Ousterhout (2014).',
    ],
    guarantees: [
      'O Raft é seguro faça a rede o que fizer: duas maiorias têm um processo em comum, e esse processo vota uma vez por mandato, então nenhum mandato tem dois líderes. Um líder isolado pode continuar se nomeando, mas está obsoleto: seu mandato acabou. O Raft só tem vivacidade se uma maioria consegue se comunicar e um temporizador dispara bem antes dos outros, o que prazos aleatórios tornam provável.',
    ],
    failures: [
      'O que falha é a vivacidade. Sem uma maioria ativa, os candidatos concorrem sem fim e ninguém vence. Com prazos iguais o voto se divide, e se divide de novo. E um processo que esteve isolado volta com um mandato maior, que depõe um líder saudável; sistemas reais acrescentam uma pré-votação contra isso.',
    ],
    cost: [
      'Uma eleição sem rivais leva N−1 pedidos, N−1 votos e N−1 batimentos: 3(N−1) mensagens em três tempos de mensagem. Depois o líder envia N−1 batimentos a cada vez, enquanto liderar. Cada voto dividido custa outro prazo, e nenhum limite diz quantos serão.',
    ],
  },
};

export const LEARN: LearnPage = {
  prose,
  working: ['raft-first', 'raft-leader-dies', 'raft-partition', 'raft-log-behind'],
  failing: ['raft-split-vote', 'raft-no-majority', 'raft-returns'],
};
