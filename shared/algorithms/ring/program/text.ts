import { GAPS_TITLE, THRIFT_TITLE } from '../../program-levels';

export const BRIEF = {
  en: [
    'Write one process of Chang and Roberts’s ring. Every process runs its own copy, and knows only its own id. At first nobody names a leader.',
    'A process can send `election` and `elected` to `next`, each with one id on it. The network skips those that are down.',
    'In the end, all that are up must name the highest one that is up, and all but that one must have got `elected` with its id. Then the ring must go quiet.',
    '`start` means that the leader has gone silent. It is never a false alarm, so send no heartbeats. Several may get it at once, and it may come again later.',
  ],
  es: [
    'Escribe un proceso del anillo de Chang y Roberts. Cada proceso ejecuta su propia copia y solo conoce su id. Al principio nadie nombra a un líder.',
    'Un proceso puede enviar `election` y `elected` a `next`, cada uno con un id. La red se salta a los caídos.',
    'Al final, todos los activos deben nombrar líder al mayor de los activos, y todos menos él deben haber recibido `elected` con su id. Después el anillo debe quedar en calma.',
    '`start` significa que el líder ha enmudecido. Nunca es una falsa alarma, así que no envíes latidos. Pueden recibirlo varios a la vez, y puede repetirse más tarde.',
  ],
  pt: [
    'Escreva um processo do anel de Chang e Roberts. Cada processo executa a própria cópia e só conhece o próprio id. No começo, ninguém nomeia um líder.',
    'Um processo pode enviar `election` e `elected` a `next`, cada uma com um id. A rede pula os que estão fora do ar.',
    'No fim, todos os ativos devem nomear como líder o maior dos ativos, e todos menos ele devem ter recebido `elected` com o id dele. Depois o anel deve ficar quieto.',
    '`start` significa que o líder ficou em silêncio. Nunca é alarme falso, então não envie batimentos. Vários podem recebê-lo ao mesmo tempo, e ele pode voltar mais tarde.',
  ],
};

export const LEVEL_TEXT = {
  oneStarter: {
    title: { en: 'One starter', es: 'Un iniciador', pt: 'Um iniciador' },
    about: {
      en: 'All are up, and one of them starts.',
      es: 'Todos están activos, y uno de ellos empieza.',
      pt: 'Todos estão ativos, e um deles começa.',
    },
  },
  severalStart: {
    title: { en: 'Several start', es: 'Varios empiezan', pt: 'Vários começam' },
    about: {
      en: 'Several start at almost the same time.',
      es: 'Varios empiezan casi a la vez.',
      pt: 'Vários começam quase ao mesmo tempo.',
    },
  },
  gaps: {
    title: GAPS_TITLE,
    about: {
      en: 'The highest is down, and one survivor starts.',
      es: 'El mayor está caído, y empieza un superviviente.',
      pt: 'O maior está fora do ar, e um sobrevivente começa.',
    },
  },
  thrift: {
    title: THRIFT_TITLE,
    about: {
      en: 'Eight processes, with ids that rise towards the next, all start. They may send 24 messages.',
      es: 'Ocho procesos, con ids que crecen hacia el siguiente, empiezan todos. Pueden enviar 24 mensajes.',
      pt: 'Oito processos, com ids que crescem rumo ao próximo, começam todos. Podem enviar 24 mensagens.',
    },
  },
};

export const COST_LABELS = {
  best: { en: 'the highest starts', es: 'empieza el mayor', pt: 'o maior começa' },
  worst: {
    en: 'all start, and the ids fall',
    es: 'empiezan todos, con ids decrecientes',
    pt: 'todos começam, com ids decrescentes',
  },
};
