import { dictionary } from './dictionary';

export const SAVED_RUN_WORDS = dictionary({
  en: {
    title: 'Replay a run',
    help: 'Choose a run file that a debrief saved, or drop it here. It stays on this device.',
    open: 'Open a run file',
    file: 'Run file',
    room: (code: string) => `room ${code}`,
    refused: (name: string) => `${name} can’t be opened.`,
    tooLarge: (megabytes: number) => `It is larger than ${megabytes} MB, which is the limit.`,
    tooLong: 'Its run sends more messages than the limit allows.',
    impossibleStep: (step: number, cause: string) => `Step ${step} is impossible: ${cause}.`,
    impossible: {
      'not-offered': 'the process is not offered that input',
      'budget-spent': 'the budget of moves is spent',
      'impossible-answer': 'the algorithm has no such messages or receivers',
      'unknown-id': 'it names a process that does not exist',
    },
    reading: 'Checking the run…',
    onlyBeginning: (shown: number, all: number) =>
      `These are the first ${shown} of its ${all} steps. After all of them:`,
    showWhole: 'Show all (the page will pause)',
  },
  es: {
    title: 'Reproducir una ejecución',
    help: 'Elige un archivo de ejecución guardado desde un análisis, o suéltalo aquí. No sale de este dispositivo.',
    open: 'Abrir un archivo de ejecución',
    file: 'Archivo de ejecución',
    room: (code) => `sala ${code}`,
    refused: (name) => `No se puede abrir ${name}.`,
    tooLarge: (megabytes) => `Ocupa más de ${megabytes} MB, que es el límite.`,
    tooLong: 'Su ejecución envía más mensajes de los que permite el límite.',
    impossibleStep: (step, cause) => `El paso ${step} es imposible: ${cause}.`,
    impossible: {
      'not-offered': 'al proceso no se le ofrece esa entrada',
      'budget-spent': 'se agotó el presupuesto de jugadas',
      'impossible-answer': 'el algoritmo no admite esos mensajes o destinatarios',
      'unknown-id': 'nombra un proceso que no existe',
    },
    reading: 'Revisando la ejecución…',
    onlyBeginning: (shown, all) =>
      `Estos son los primeros ${shown} de sus ${all} pasos. Tras todos ellos:`,
    showWhole: 'Mostrar todo (la página tardará)',
  },
  pt: {
    title: 'Reproduzir uma execução',
    help: 'Escolha um arquivo de execução salvo de uma análise, ou solte-o aqui. Ele não sai deste dispositivo.',
    open: 'Abrir um arquivo de execução',
    file: 'Arquivo de execução',
    room: (code) => `sala ${code}`,
    refused: (name) => `Não foi possível abrir ${name}.`,
    tooLarge: (megabytes) => `Ele tem mais de ${megabytes} MB, que é o limite.`,
    tooLong: 'Sua execução envia mais mensagens do que o limite permite.',
    impossibleStep: (step, cause) => `O passo ${step} é impossível: ${cause}.`,
    impossible: {
      'not-offered': 'essa entrada não é oferecida ao processo',
      'budget-spent': 'o limite de jogadas se esgotou',
      'impossible-answer': 'o algoritmo não admite essas mensagens ou destinatários',
      'unknown-id': 'ele cita um processo que não existe',
    },
    reading: 'Conferindo a execução…',
    onlyBeginning: (shown, all) =>
      `Estes são os primeiros ${shown} dos ${all} passos. Depois de todos:`,
    showWhole: 'Mostrar tudo (a página vai demorar)',
  },
});
