import { GAPS_TITLE, THRIFT_TITLE } from '../../program-levels';

export const BRIEF = {
  en: [
    'Write one process. Every process runs its own copy, and shares nothing with the others. In the end, all that are up must name the highest one that is up. At first they name the highest id.',
    'A process can send `election`, `ok` and `coordinator` to any id, with nothing written on them. It must answer a lower one’s `election` at once, and must never make itself leader while a higher one is up.',
    '`start` means that the leader has gone silent. It is never a false alarm, so send no heartbeats.',
    'A message takes 1 tick and an answer 2, so wait at least that. A process that is down says nothing.',
    'A process may crash after saying `ok`. Wait for `coordinator` well over the time that you wait for `ok`.',
    'A process that crashed comes back new, names nobody, and gets `recover`.',
  ],
  es: [
    'Escribe un proceso. Cada proceso ejecuta su propia copia y no comparte nada con los demás. Al final, todos los activos deben nombrar líder al mayor de los activos. Al principio nombran al id mayor.',
    'Un proceso puede enviar `election`, `ok` y `coordinator` a cualquier id, sin nada escrito en ellos. Debe responder en el acto al `election` de uno menor, y nunca nombrarse líder mientras haya uno mayor activo.',
    '`start` significa que el líder ha enmudecido. Nunca es una falsa alarma, así que no envíes latidos.',
    'Un mensaje tarda 1 tic y una respuesta 2, así que espera al menos eso. Un proceso caído no dice nada.',
    'Un proceso puede caer después de decir `ok`. Espera el `coordinator` bastante más que el `ok`.',
    'Un proceso que cayó vuelve como nuevo, no nombra a nadie y recibe `recover`.',
  ],
  pt: [
    'Escreva um processo. Cada processo executa a própria cópia e não compartilha nada com os outros. No fim, todos os ativos devem nomear como líder o maior dos ativos. No começo, nomeiam o maior id.',
    'Um processo pode enviar `election`, `ok` e `coordinator` a qualquer id, sem nada escrito nelas. Deve responder na hora ao `election` de um menor, e nunca se nomear líder enquanto houver um maior ativo.',
    '`start` significa que o líder ficou em silêncio. Nunca é alarme falso, então não envie batimentos.',
    'Uma mensagem leva 1 tique e uma resposta leva 2, então espere pelo menos isso. Um processo fora do ar não diz nada.',
    'Um processo pode falhar depois de dizer `ok`. Espere o `coordinator` bem mais do que o `ok`.',
    'Um processo que falhou volta como novo, não nomeia ninguém e recebe `recover`.',
  ],
};

export const LEVEL_TEXT = {
  alone: {
    title: { en: 'Alone', es: 'A solas', pt: 'Sozinho' },
    about: {
      en: 'Only the lowest process is up, and it notices.',
      es: 'Solo el proceso menor está activo, y lo nota.',
      pt: 'Só o menor processo está ativo, e ele percebe.',
    },
  },
  oneCrash: {
    title: { en: 'One crash', es: 'Una caída', pt: 'Uma falha' },
    about: {
      en: 'The highest is down, and one survivor notices.',
      es: 'El mayor está caído, y un superviviente lo nota.',
      pt: 'O maior está fora do ar, e um sobrevivente percebe.',
    },
  },
  gaps: {
    title: GAPS_TITLE,
    about: {
      en: 'The highest and one more are down, and the lowest notices.',
      es: 'El mayor y otro más están caídos, y el menor lo nota.',
      pt: 'O maior e mais um estão fora do ar, e o menor percebe.',
    },
  },
  severalNotice: {
    title: { en: 'Several notice', es: 'Varios lo notan', pt: 'Vários percebem' },
    about: {
      en: 'The highest is down, and several notice at almost the same time.',
      es: 'El mayor está caído, y varios lo notan casi a la vez.',
      pt: 'O maior está fora do ar, e vários percebem quase ao mesmo tempo.',
    },
  },
  winnerDies: {
    title: { en: 'The winner dies', es: 'El ganador cae', pt: 'O vencedor falha' },
    about: {
      en: 'The process that should win crashes in the middle of the election.',
      es: 'El proceso que debería ganar cae en plena elección.',
      pt: 'O processo que deveria vencer falha no meio da eleição.',
    },
  },
  returns: {
    title: { en: 'One returns', es: 'Uno vuelve', pt: 'Um volta' },
    about: {
      en: 'A process that was down comes back, and knows nothing.',
      es: 'Un proceso que estaba caído vuelve, y no sabe nada.',
      pt: 'Um processo que estava fora do ar volta, e não sabe de nada.',
    },
  },
  thrift: {
    title: THRIFT_TITLE,
    about: {
      en: 'Eight processes may send 72 messages if the lowest notices, and 16 if the highest survivor does.',
      es: 'Ocho procesos pueden enviar 72 mensajes si lo nota el menor, y 16 si lo nota el mayor superviviente.',
      pt: 'Oito processos podem enviar 72 mensagens se o menor percebe, e 16 se é o maior sobrevivente.',
    },
  },
};

export const COST_LABELS = {
  best: {
    en: 'the highest survivor notices',
    es: 'lo nota el mayor superviviente',
    pt: 'o maior sobrevivente percebe',
  },
  worst: { en: 'the lowest notices', es: 'lo nota el menor', pt: 'o menor percebe' },
};
