import { dictionary } from './dictionary';

/** What all the families' pages share. */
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
      choice: 'When to choose it',
    },
    why: [
      'Some jobs are easy for one process and hard for a crowd. In passive replication one replica, the primary, runs every request and sends the result to its backups. In totally ordered multicast one process, the sequencer, numbers the messages so that everyone delivers them in the same order.',
      'Any process could do the job, but there must be exactly one: two primaries let the copies drift apart, and with none the service stops. So when the leader crashes, the survivors must agree on another, with nothing but messages and with nobody in charge. Most algorithms agree on the live process with the highest id. An id can be any number that is unique, such as a machine’s strength with its address to break ties.',
    ],
    safety: {
      name: 'Safety',
      meaning: 'Whoever has decided names the same leader, and it is a process that may win.',
    },
    liveness: { name: 'Liveness', meaning: 'Every live process decides in the end.' },
    storyAlone: 'Open the story on its own',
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
      choice: 'Cuándo elegirlo',
    },
    why: [
      'Hay tareas fáciles para un proceso y difíciles para una multitud. En la replicación pasiva una réplica, la primaria, ejecuta cada petición y envía el resultado a las de respaldo. En la multidifusión con orden total un proceso, el secuenciador, numera los mensajes para que todos los entreguen en el mismo orden.',
      'Cualquier proceso podría hacerlo, pero debe haber exactamente uno: con dos primarias las copias divergen, y sin ninguna el servicio se detiene. Cuando el líder cae, los supervivientes deben acordar otro, solo con mensajes y sin que nadie mande. Casi todos los algoritmos acuerdan el proceso vivo de mayor id. Como id sirve cualquier número único, por ejemplo la fuerza de una máquina, con su dirección para desempatar.',
    ],
    safety: {
      name: 'Seguridad',
      meaning:
        'Todos los que han decidido nombran al mismo líder, y es un proceso que puede ganar.',
    },
    liveness: { name: 'Vivacidad', meaning: 'Todo proceso vivo acaba decidiendo.' },
    storyAlone: 'Abrir solo la historia',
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
      choice: 'Quando escolhê-lo',
    },
    why: [
      'Algumas tarefas são fáceis para um processo e difíceis para uma multidão. Na replicação passiva uma réplica, a primária, executa cada requisição e envia o resultado às de reserva. No multicast com ordem total um processo, o sequenciador, numera as mensagens para que todos as entreguem na mesma ordem.',
      'Qualquer processo poderia fazer isso, mas deve haver exatamente um: com duas primárias as cópias divergem, e sem nenhuma o serviço para. Quando o líder cai, os sobreviventes precisam combinar outro, só com mensagens e sem ninguém no comando. A maioria dos algoritmos escolhe o processo ativo de maior id. Serve de id qualquer número único, como a força de uma máquina, com seu endereço para desempatar.',
    ],
    safety: {
      name: 'Segurança',
      meaning: 'Todos os que decidiram apontam o mesmo líder, e é um processo que pode vencer.',
    },
    liveness: { name: 'Vivacidade', meaning: 'Todo processo ativo acaba decidindo.' },
    storyAlone: 'Abrir só a história',
    figures: 'Execuções para assistir',
    edit: 'Editar esta execução',
    measured: 'Ver o custo medido',
    practise: 'Praticar',
  },
});
