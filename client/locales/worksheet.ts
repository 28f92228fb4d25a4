import { dictionary } from './dictionary';

export const WORKSHEET_DIALOG_WORDS = dictionary({
  en: {
    open: 'Make a worksheet',
    about: 'Two files to open and print: the students’ sheets, and your key.',
    aroundScenario:
      'One version is this set-up. Several are drawn around it, with other ids and starters.',
    versions: 'Versions',
    seed: 'Seed',
    seedHelp: 'The same seed gives the same versions again.',
    make: 'Make the versions',
    working: 'Working out the answers…',
    ready: 'Ready. Download both, and print the sheets one-sided.',
    givenUp: (questions: number) =>
      `Questions left out, since their set-ups are too large for a key to be proved: ${questions}. The key says which.`,
    download: { sheets: 'Download the sheets', key: 'Download the key' },
    nothingToPrint:
      'This course has nothing to print: only elections and your own questions go on paper.',
  },
  es: {
    open: 'Crear una hoja de ejercicios',
    about: 'Dos archivos para abrir e imprimir: las hojas de los estudiantes y tus soluciones.',
    aroundScenario:
      'Una sola versión es esta configuración. Varias se sortean a partir de ella, con otros ids e iniciadores.',
    versions: 'Versiones',
    seed: 'Semilla',
    seedHelp: 'La misma semilla vuelve a dar las mismas versiones.',
    make: 'Crear las versiones',
    working: 'Calculando las respuestas…',
    ready: 'Listo. Descarga los dos e imprime las hojas a una cara.',
    givenUp: (questions) =>
      `Preguntas omitidas, porque su situación es demasiado grande para demostrar la respuesta: ${questions}. Las soluciones dicen cuáles.`,
    download: { sheets: 'Descargar las hojas', key: 'Descargar las soluciones' },
    nothingToPrint:
      'Este curso no tiene nada que imprimir: al papel solo van las elecciones y tus propias preguntas.',
  },
  pt: {
    open: 'Criar uma lista de exercícios',
    about: 'Dois arquivos para abrir e imprimir: as folhas dos estudantes e o seu gabarito.',
    aroundScenario:
      'Uma só versão é esta configuração. Várias são sorteadas a partir dela, com outros ids e iniciadores.',
    versions: 'Versões',
    seed: 'Semente',
    seedHelp: 'A mesma semente gera de novo as mesmas versões.',
    make: 'Criar as versões',
    working: 'Calculando as respostas…',
    ready: 'Pronto. Baixe os dois e imprima as folhas só na frente.',
    givenUp: (questions) =>
      `Perguntas omitidas, porque a situação é grande demais para provar a resposta: ${questions}. O gabarito diz quais.`,
    download: { sheets: 'Baixar as folhas', key: 'Baixar o gabarito' },
    nothingToPrint:
      'Este curso não tem nada para imprimir: só as eleições e as suas próprias perguntas vão para o papel.',
  },
});
