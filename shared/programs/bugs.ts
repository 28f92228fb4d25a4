// How a program can fail in any task.
import type { Bug } from '../model/program-task';

const BROKEN_PROTOCOL = {
  en: 'Asks for something that does not exist',
  es: 'Pide algo que no existe',
  pt: 'Pede algo que não existe',
};

const UNLOADABLE = {
  en: 'The file does not load',
  es: 'El archivo no carga',
  pt: 'O arquivo não carrega',
};

const NO_RETURN = {
  en: 'Does not finish a step',
  es: 'No termina un paso',
  pt: 'Não termina um passo',
};

const NEVER_QUIET = {
  en: 'Never goes quiet',
  es: 'Nunca queda en calma',
  pt: 'Nunca fica quieto',
};

const COSTLY = {
  en: 'Sends too many messages',
  es: 'Envía demasiados mensajes',
  pt: 'Envia mensagens demais',
};

function refused(en: string, es: string, pt: string): Bug {
  return {
    title: BROKEN_PROTOCOL,
    why: {
      en: `{On}, {who} asked for “{line}”. ${en}`,
      es: `{On}, {who} pidió «{line}». ${es}`,
      pt: `{On}, {who} pediu “{line}”. ${pt}`,
    },
  };
}

export const BUGS = {
  throws: {
    title: { en: 'Raises an exception', es: 'Lanza una excepción', pt: 'Lança uma exceção' },
    why: {
      en: '{On}, {who} raised {detail}',
      es: '{On}, {who} lanzó {detail}',
      pt: '{On}, {who} lançou {detail}',
    },
  },
  unloadable: {
    title: UNLOADABLE,
    why: {
      en: 'The file does not load. {detail}',
      es: 'El archivo no carga. {detail}',
      pt: 'O arquivo não carrega. {detail}',
    },
  },
  classes: {
    title: UNLOADABLE,
    why: {
      en: 'The file needs one subclass of Process, from ringleader, and has {detail}.',
      es: 'El archivo necesita una subclase de Process, de ringleader, y tiene {detail}.',
      pt: 'O arquivo precisa de uma subclasse de Process, de ringleader, e tem {detail}.',
    },
  },
  exits: {
    title: { en: 'Exits', es: 'Termina antes de tiempo', pt: 'Encerra antes da hora' },
    why: {
      en: '{On}, the program of {who} exited. It must go on to its next input.',
      es: '{On}, el programa de {who} terminó. Debe seguir con su próxima entrada.',
      pt: '{On}, o programa de {who} encerrou. Ele deve seguir para a próxima entrada.',
    },
  },
  hangs: {
    title: NO_RETURN,
    why: {
      en: '{On}, {who} ran out of time. A step must end before anything else can happen: to wait, set a timer, and do not loop or sleep.',
      es: '{On}, {who} agotó su tiempo. Un paso debe acabar para que ocurra algo más: para esperar, pon un temporizador, sin bucles ni pausas.',
      pt: '{On}, {who} esgotou seu tempo. Um passo precisa acabar para que algo mais aconteça: para esperar, arme um temporizador, sem laços nem pausas.',
    },
  },
  silent: {
    title: NO_RETURN,
    why: {
      en: '{On}, {who} did not write “done” in time. It hangs, or waits for more input, or left that line out.',
      es: '{On}, {who} no escribió «done» a tiempo. Se colgó, o espera más entrada, u omitió esa línea.',
      pt: '{On}, {who} não escreveu “done” a tempo. Travou, ou espera mais entrada, ou omitiu essa linha.',
    },
  },
  unflushed: {
    title: NO_RETURN,
    why: {
      en: '{On}, {who} held back its “done” until its input was closed. Answer each line as it comes, and flush standard output after “done”.',
      es: '{On}, {who} retuvo su «done» hasta que se cerró su entrada. Responde a cada línea según llega, y vacía (flush) la salida estándar tras «done».',
      pt: '{On}, {who} segurou o “done” até a entrada ser fechada. Responda a cada linha assim que chegar, e esvazie (flush) a saída padrão depois de “done”.',
    },
  },
  floods: {
    title: NO_RETURN,
    why: {
      en: '{On}, {who} flooded its output without ending the step. A step may take {most} short actions: look for a loop that never ends.',
      es: '{On}, {who} inundó su salida sin acabar el paso. Un paso admite {most} acciones breves: busca un bucle que no acaba.',
      pt: '{On}, {who} inundou a saída sem terminar o passo. Um passo admite {most} ações curtas: procure um laço que não acaba.',
    },
  },
  actsAtBirth: refused(
    'A process may not act until its first input.',
    'Un proceso no puede actuar antes de su primera entrada.',
    'Um processo não pode agir antes da primeira entrada.',
  ),
  unknownWord: {
    title: BROKEN_PROTOCOL,
    why: {
      en: '{On}, {who} wrote “{line}” to standard output, which is only for send, timer, cancel, leader and done. Debugging goes to standard error.',
      es: '{On}, {who} escribió «{line}» en la salida estándar, que es solo para send, timer, cancel, leader y done. La depuración va a la salida de error.',
      pt: '{On}, {who} escreveu “{line}” na saída padrão, que é só para send, timer, cancel, leader e done. A depuração vai para a saída de erro.',
    },
  },
  wrongForm: refused(
    'Something is missing or extra: the form is “{form}”.',
    'Falta o sobra algo: la forma es «{form}».',
    'Falta ou sobra algo: a forma é “{form}”.',
  ),
  unknownId: refused(
    'There is no process “{word}”: the ids are {ids}.',
    'No existe el proceso «{word}»: los ids son {ids}.',
    'Não existe o processo “{word}”: os ids são {ids}.',
  ),
  unknownKind: refused(
    'The kinds of message, in small letters, are: {kinds}.',
    'Los tipos de mensaje, en minúsculas, son: {kinds}.',
    'Os tipos de mensagem, em minúsculas, são: {kinds}.',
  ),
  onlyNext: refused(
    'On this ring, messages go only to “next”.',
    'En este anillo, los mensajes van solo a «next».',
    'Neste anel, as mensagens vão só para “next”.',
  ),
  wrongTicks: refused(
    'A timer takes a whole number of ticks, from 1 to {most}.',
    'Un temporizador lleva un número entero de tics, de 1 a {most}.',
    'Um temporizador leva um número inteiro de tiques, de 1 a {most}.',
  ),
  circles: {
    title: NEVER_QUIET,
    why: {
      en: '{On}, {who} {deed}, and that comes round again and again.',
      es: '{On}, {who} {deed}, y eso se repite una y otra vez.',
      pt: '{On}, {who} {deed}, e isso se repete sem parar.',
    },
  },
  timerOutlivesElection: {
    title: NEVER_QUIET,
    why: {
      en: '{who} already names {named}, but a timer that it set at step {set} runs on. {On}, it {deed}, and that comes round again and again.',
      es: '{who} ya nombra a {named}, pero un temporizador que puso en el paso {set} sigue en marcha. {On}, {deed}, y eso se repite una y otra vez.',
      pt: '{who} já nomeia {named}, mas um temporizador que armou no passo {set} continua correndo. {On}, {deed}, e isso se repete sem parar.',
    },
  },
  multiplies: {
    title: NEVER_QUIET,
    why: {
      en: 'The messages multiply, and the run does not go quiet: {who} sent {message} to {to} {count} times. It first repeats itself {on}.',
      es: 'Los mensajes se multiplican y la ejecución no se calma: {who} envió {message} a {to} {count} veces. Se repite por primera vez {on}.',
      pt: 'As mensagens se multiplicam e a execução não se acalma: {who} enviou {message} a {to} {count} vezes. Repete-se pela primeira vez {on}.',
    },
  },
  repeatsItself: {
    title: COSTLY,
    why: {
      en: 'The run passed its {most} messages. By then {who} had sent {message} to {to} {count} times. It first repeats itself {on}.',
      es: 'La ejecución pasó de sus {most} mensajes. Para entonces {who} había enviado {message} a {to} {count} veces. Se repite por primera vez {on}.',
      pt: 'A execução passou das {most} mensagens. Até ali, {who} tinha enviado {message} a {to} {count} vezes. Repete-se pela primeira vez {on}.',
    },
  },
  spendsTooMuch: {
    title: COSTLY,
    why: {
      en: 'The run passed its {most} messages. {who} alone sent {count} of the kind {kind}: {on}, it {deed}.',
      es: 'La ejecución pasó de sus {most} mensajes. Solo {who} envió {count} del tipo {kind}: {on}, {deed}.',
      pt: 'A execução passou das {most} mensagens. Só {who} enviou {count} do tipo {kind}: {on}, {deed}.',
    },
  },
} satisfies Record<string, Bug>;
