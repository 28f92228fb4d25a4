import { dictionary } from './dictionary';

/** What the two families' pages share. */
export const LEARN_WORDS = dictionary({
  en: {
    families: 'Families of algorithms',
    headings: {
      why: 'Why elect a leader?',
      assumptions: 'What it assumes',
      how: 'Messages and states',
      guarantees: 'Safety and liveness',
      failures: 'When they fail',
      cost: 'The cost',
      choice: 'Bully or a ring?',
    },
    why: [
      'Some jobs are easy for one process and hard for a crowd. In passive replication one replica, the primary, runs every request and sends the result to its backups. In totally ordered multicast one process, the sequencer, numbers the messages so that everyone delivers them in the same order.',
      'Any process could do the job, but there must be exactly one: two primaries let the copies drift apart, and with none the service stops. So when the leader crashes, the survivors must agree on another, with nothing but messages and with nobody in charge. They agree on the live process with the highest id. An id can be any number that is unique, such as a machine’s strength with its address to break ties.',
    ],
    safety: {
      name: 'Safety',
      meaning: 'Whoever has decided names the same leader: the highest live process.',
    },
    liveness: { name: 'Liveness', meaning: 'Every live process decides in the end.' },
    choice: [
      'Choose Bully for a small group on a network whose delays you can bound, where everyone knows everyone and a new leader is needed fast. It takes a few message times at any size, and it survives crashes during the election, but its messages grow with the square of the group.',
      'Choose a ring when messages are dear or a process knows only its neighbour. With one starter an election costs at most three messages a process and needs no timers, but its time grows with the ring, and a crash in the middle can wreck it.',
      'Neither survives a network that splits in two: each half elects its own leader. Where two leaders would be a disaster, systems require a majority’s votes, as Paxos and Raft do.',
    ],
    figures: 'Runs to watch',
    edit: 'Edit this run',
    measured: 'See the cost measured',
    practise: 'Practise it',
  },
  es: {
    families: 'Familias de algoritmos',
    headings: {
      why: '¿Por qué elegir un líder?',
      assumptions: 'Qué supone',
      how: 'Mensajes y estados',
      guarantees: 'Seguridad y vivacidad',
      failures: 'Cuándo fallan',
      cost: 'El coste',
      choice: '¿Abusón o anillo?',
    },
    why: [
      'Hay tareas fáciles para un proceso y difíciles para una multitud. En la replicación pasiva una réplica, la primaria, ejecuta cada petición y envía el resultado a las de respaldo. En la multidifusión con orden total un proceso, el secuenciador, numera los mensajes para que todos los entreguen en el mismo orden.',
      'Cualquier proceso podría hacerlo, pero debe haber exactamente uno: con dos primarias las copias divergen, y sin ninguna el servicio se detiene. Cuando el líder cae, los supervivientes deben acordar otro, solo con mensajes y sin que nadie mande. Acuerdan el proceso vivo de mayor id. Como id sirve cualquier número único, por ejemplo la fuerza de una máquina, con su dirección para desempatar.',
    ],
    safety: {
      name: 'Seguridad',
      meaning: 'Todos los que han decidido nombran al mismo líder: el mayor proceso vivo.',
    },
    liveness: { name: 'Vivacidad', meaning: 'Todo proceso vivo acaba decidiendo.' },
    choice: [
      'Elige el abusón para un grupo pequeño, en una red con retardos acotados, donde todos se conocen y urge tener un nuevo líder. Tarda unos pocos tiempos de mensaje con cualquier tamaño y soporta caídas durante la elección, pero sus mensajes crecen con el cuadrado del grupo.',
      'Elige un anillo cuando los mensajes son caros o cada proceso solo conoce a su vecino. Con un solo iniciador, una elección cuesta a lo sumo tres mensajes por proceso y no necesita temporizadores, pero su duración crece con el anillo y una caída a mitad puede arruinarla.',
      'Ninguno soporta que la red se parta en dos: cada mitad elige su propio líder. Donde dos líderes serían un desastre se exige el voto de una mayoría, como en Paxos y Raft.',
    ],
    figures: 'Ejecuciones para ver',
    edit: 'Editar esta ejecución',
    measured: 'Ver el coste medido',
    practise: 'Practicarlo',
  },
  pt: {
    families: 'Famílias de algoritmos',
    headings: {
      why: 'Por que eleger um líder?',
      assumptions: 'O que ele supõe',
      how: 'Mensagens e estados',
      guarantees: 'Segurança e vivacidade',
      failures: 'Quando elas falham',
      cost: 'O custo',
      choice: 'Valentão ou anel?',
    },
    why: [
      'Algumas tarefas são fáceis para um processo e difíceis para uma multidão. Na replicação passiva uma réplica, a primária, executa cada requisição e envia o resultado às de reserva. No multicast com ordem total um processo, o sequenciador, numera as mensagens para que todos as entreguem na mesma ordem.',
      'Qualquer processo poderia fazer isso, mas deve haver exatamente um: com duas primárias as cópias divergem, e sem nenhuma o serviço para. Quando o líder cai, os sobreviventes precisam combinar outro, só com mensagens e sem ninguém no comando. Eles escolhem o processo ativo de maior id. Serve de id qualquer número único, como a força de uma máquina, com seu endereço para desempatar.',
    ],
    safety: {
      name: 'Segurança',
      meaning: 'Todos os que decidiram apontam o mesmo líder: o maior processo ativo.',
    },
    liveness: { name: 'Vivacidade', meaning: 'Todo processo ativo acaba decidindo.' },
    choice: [
      'Escolha o valentão para um grupo pequeno, em uma rede de atrasos limitados, onde todos se conhecem e um novo líder é urgente. Ele leva poucos tempos de mensagem em qualquer tamanho e suporta quedas durante a eleição, mas suas mensagens crescem com o quadrado do grupo.',
      'Escolha um anel quando as mensagens são caras ou cada processo só conhece o vizinho. Com um só iniciador, uma eleição custa no máximo três mensagens por processo e dispensa temporizadores, mas sua duração cresce com o anel, e uma queda no meio pode arruiná-la.',
      'Nenhum dos dois suporta uma rede partida ao meio: cada metade elege o próprio líder. Onde dois líderes seriam um desastre, exige-se o voto da maioria, como no Paxos e no Raft.',
    ],
    figures: 'Execuções para assistir',
    edit: 'Editar esta execução',
    measured: 'Ver o custo medido',
    practise: 'Praticar',
  },
});
