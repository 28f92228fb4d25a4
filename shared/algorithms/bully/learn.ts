import type { LearnPage } from '../../model/family';

const prose: LearnPage['prose'] = {
  en: {
    title: 'The Bully algorithm',
    lead: 'Ask everyone stronger than you. If nobody answers, you are in charge.',
    assumptions: [
      'Every process knows every id and can send to anyone, but nobody knows who is down.',
      'Links lose nothing and keep their order. Processes may crash, and come back with no memory.',
      'The system is synchronous: a live process always answers within a known time, so silence means a crash.',
    ],
    kinds: {
      election: 'goes to every higher id: “Is anyone stronger alive?”',
      ok: 'goes back to the asker: “I am. Leave it to me.”',
      coordinator: 'goes to the lower ids: “Nobody answered me, so I lead.”',
    },
    how: [
      'A process is in one of three states. Not electing, it follows the coordinator it remembers. When it notices that the coordinator is gone, or gets an Election from below, it starts asking and sets a timer. If the timer rings first, it announces itself. If an OK comes first, it waits for the winner’s announcement, and asks again should none come.',
      'A process that recovers holds an election too. If it is the highest, it takes over even from a healthy coordinator: hence the name. The idea is Garcia-Molina’s (1982); courses teach simpler forms that differ in details, and the explorer has four.',
    ],
    guarantees: [
      'Bully is safe because a process announces itself only after every higher one has stayed silent, and in a synchronous system only the dead stay silent. It is live because every wait has a timer: if the winner dies after its OK, those who were waiting simply ask again.',
    ],
    failures: [
      'Safety goes when silence lies. Over a slow link an OK comes too late, and two processes lead at once until the stronger one’s announcement arrives. It goes too when the old coordinator recovers just as its successor announces: two Coordinator messages race, and whoever reads the weaker one last follows the wrong leader for good. Liveness goes if crashes and recoveries keep restarting the election.',
    ],
    cost: [
      'Take N processes, the highest down. At best the second highest notices, skips the process it suspects and just announces: N−2 messages and one message time (N−1 messages if it asks first). At worst the lowest notices and everyone holds an election: N²−N−1 messages. Those elections run side by side, so even then it is over in four message times.',
    ],
    choice: [
      'Choose Bully for a small group on a network whose delays you can bound, where everyone knows everyone and a new leader is needed fast. It takes a few message times at any size, and it survives crashes during the election, but its messages grow with the square of the group.',
      'Neither Bully nor a ring survives a network that splits in two: each half elects its own leader. Where two leaders would be a disaster, systems require a majority’s votes, as Paxos and Raft do.',
    ],
  },
  es: {
    title: 'El algoritmo abusón',
    lead: 'Pregunta a todos los más fuertes que tú. Si nadie responde, mandas tú.',
    assumptions: [
      'Cada proceso conoce todos los ids y puede escribir a cualquiera, pero nadie sabe quién está caído.',
      'Los enlaces no pierden nada y conservan el orden. Los procesos pueden caer y volver sin memoria.',
      'El sistema es síncrono: un proceso vivo siempre responde en un tiempo conocido, así que el silencio significa una caída.',
    ],
    kinds: {
      election: 'va a todos los ids mayores: «¿Queda alguien más fuerte?»',
      ok: 'vuelve a quien preguntó: «Yo. Déjamelo a mí».',
      coordinator: 'va a los ids menores: «Nadie me respondió, así que mando yo».',
    },
    how: [
      'Un proceso está en uno de tres estados. Sin elección, sigue al coordinador que recuerda. Cuando nota que el coordinador falta, o recibe una Elección de un id menor, pasa a preguntar y pone un temporizador. Si el temporizador vence antes, se anuncia. Si antes llega un OK, espera el anuncio del ganador, y vuelve a preguntar si no llega.',
      'Un proceso que se recupera también convoca una elección. Si es el mayor, desplaza incluso a un coordinador sano: de ahí el nombre. La idea es de Garcia-Molina (1982); los cursos enseñan formas más sencillas que difieren en detalles, y el explorador tiene cuatro.',
    ],
    guarantees: [
      'El abusón es seguro porque un proceso solo se anuncia cuando todos los mayores han callado, y en un sistema síncrono solo callan los caídos. Tiene vivacidad porque toda espera lleva un temporizador: si el ganador cae tras su OK, los que esperaban vuelven a preguntar.',
    ],
    failures: [
      'La seguridad se pierde cuando el silencio engaña. Por un enlace lento un OK llega tarde, y dos procesos mandan a la vez hasta que llega el anuncio del más fuerte. También se pierde si el antiguo coordinador se recupera justo cuando su sucesor se anuncia: dos mensajes Coordinador compiten, y quien lee al final el del más débil sigue para siempre al líder equivocado. La vivacidad se pierde si las caídas y recuperaciones reinician la elección una y otra vez.',
    ],
    cost: [
      'Sean N procesos, con el mayor caído. En el mejor caso lo nota el segundo mayor, omite al sospechoso y se anuncia sin más: N−2 mensajes y un tiempo de mensaje (N−1 mensajes si antes pregunta). En el peor lo nota el menor y todos convocan una elección: N²−N−1 mensajes. Esas elecciones van en paralelo, así que aun entonces todo acaba en cuatro tiempos de mensaje.',
    ],
    choice: [
      'Elige el abusón para un grupo pequeño, en una red con retardos acotados, donde todos se conocen y urge tener un nuevo líder. Tarda unos pocos tiempos de mensaje con cualquier tamaño y soporta caídas durante la elección, pero sus mensajes crecen con el cuadrado del grupo.',
      'Ni el abusón ni el anillo soportan que la red se parta en dos: cada mitad elige su propio líder. Donde dos líderes serían un desastre se exige el voto de una mayoría, como en Paxos y Raft.',
    ],
  },
  pt: {
    title: 'O algoritmo do valentão',
    lead: 'Pergunte a todos os mais fortes que você. Se ninguém responder, quem manda é você.',
    assumptions: [
      'Cada processo conhece todos os ids e pode enviar a qualquer um, mas ninguém sabe quem está fora do ar.',
      'Os enlaces não perdem nada e mantêm a ordem. Os processos podem cair e voltar sem memória.',
      'O sistema é síncrono: um processo ativo sempre responde em um tempo conhecido, então silêncio significa queda.',
    ],
    kinds: {
      election: 'vai a todos os ids maiores: “Há alguém mais forte ativo?”',
      ok: 'volta a quem perguntou: “Eu. Deixe comigo.”',
      coordinator: 'vai aos ids menores: “Ninguém me respondeu, então eu lidero.”',
    },
    how: [
      'Um processo está em um de três estados. Sem eleição, segue o coordenador de que se lembra. Quando nota a falta do coordenador, ou recebe uma Eleição de um id menor, passa a perguntar e liga um temporizador. Se o temporizador disparar antes, ele se anuncia. Se antes chegar um OK, espera o anúncio do vencedor, e pergunta de novo se ele não vier.',
      'Um processo que se recupera também convoca uma eleição. Se for o maior, toma o lugar até de um coordenador saudável: daí o nome. A ideia é de Garcia-Molina (1982); os cursos ensinam formas mais simples, que diferem em detalhes, e o explorador tem quatro.',
    ],
    guarantees: [
      'O valentão é seguro porque um processo só se anuncia depois que todos os maiores ficaram calados, e em um sistema síncrono só se cala quem caiu. Tem vivacidade porque toda espera tem um temporizador: se o vencedor cair depois do OK, os que esperavam perguntam de novo.',
    ],
    failures: [
      'A segurança se perde quando o silêncio engana. Em um enlace lento um OK chega tarde, e dois processos lideram ao mesmo tempo até chegar o anúncio do mais forte. Também se perde se o antigo coordenador volta bem quando o sucessor se anuncia: duas mensagens Coordenador disputam, e quem lê por último a do mais fraco segue para sempre o líder errado. A vivacidade se perde se quedas e recuperações reiniciam a eleição sem parar.',
    ],
    cost: [
      'Considere N processos, com o maior fora do ar. No melhor caso quem nota é o segundo maior, que pula o suspeito e apenas se anuncia: N−2 mensagens e um tempo de mensagem (N−1 mensagens se perguntar antes). No pior, quem nota é o menor e todos convocam uma eleição: N²−N−1 mensagens. Essas eleições correm em paralelo, então mesmo assim tudo acaba em quatro tempos de mensagem.',
    ],
    choice: [
      'Escolha o valentão para um grupo pequeno, em uma rede de atrasos limitados, onde todos se conhecem e um novo líder é urgente. Ele leva poucos tempos de mensagem em qualquer tamanho e suporta quedas durante a eleição, mas suas mensagens crescem com o quadrado do grupo.',
      'Nem o valentão nem o anel suportam uma rede partida ao meio: cada metade elege o próprio líder. Onde dois líderes seriam um desastre, exige-se o voto da maioria, como no Paxos e no Raft.',
    ],
  },
};

export const LEARN: LearnPage = {
  prose,
  working: ['bully-worst', 'bully-best', 'winner-dies'],
  failing: ['recovery-race', 'slow-link', 'false-suspicion'],
};
