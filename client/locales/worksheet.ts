import { dictionary } from './dictionary';

export const WORKSHEET_DIALOG_WORDS = dictionary({
  en: {
    open: 'Make a worksheet',
    about: 'One file to open and print: each version on its own pages, and after them the key.',
    aroundScenario:
      'One version is this set-up. Several are drawn around it, with other ids and starters.',
    versions: 'Versions',
    seed: 'Seed',
    seedHelp: 'The same seed gives the same versions again.',
    make: 'Download',
    working: 'Working out the answers…',
    done: 'Downloaded. Open the file and print it.',
  },
  es: {
    open: 'Crear una hoja de ejercicios',
    about:
      'Un archivo para abrir e imprimir: cada versión en sus páginas, y después las soluciones.',
    aroundScenario:
      'Una sola versión es esta configuración. Varias se sortean a partir de ella, con otros ids e iniciadores.',
    versions: 'Versiones',
    seed: 'Semilla',
    seedHelp: 'La misma semilla vuelve a dar las mismas versiones.',
    make: 'Descargar',
    working: 'Calculando las respuestas…',
    done: 'Descargado. Abre el archivo e imprímelo.',
  },
  pt: {
    open: 'Criar uma lista de exercícios',
    about: 'Um arquivo para abrir e imprimir: cada versão em suas páginas, e depois o gabarito.',
    aroundScenario:
      'Uma só versão é esta configuração. Várias são sorteadas a partir dela, com outros ids e iniciadores.',
    versions: 'Versões',
    seed: 'Semente',
    seedHelp: 'A mesma semente gera de novo as mesmas versões.',
    make: 'Baixar',
    working: 'Calculando as respostas…',
    done: 'Baixado. Abra o arquivo e imprima.',
  },
});
