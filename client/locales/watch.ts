import { dictionary } from './dictionary';

export const WATCH_WORDS = dictionary({
  en: {
    title: 'Watch and edit an election',
    examples: 'Examples',
    check: 'Check every order',
    host: 'Host as a room',
    clickTo: 'Click a process to',
    tools: { start: 'Make it start', crash: 'Crash or recover it', cut: 'Cut it off' },
    clicked: {
      start: {
        on: (id: number, at: number) => `P${id} starts at tick ${at}.`,
        off: (id: number, at: number) => `P${id} does not start at tick ${at}.`,
      },
      crash: {
        on: (id: number, at: number) => `P${id} is down from tick ${at}.`,
        off: (id: number, at: number) => `P${id} is up from tick ${at}.`,
      },
      cut: {
        on: (id: number, at: number) => `P${id} is cut off from tick ${at}.`,
        off: (id: number, at: number) => `P${id} is with the rest from tick ${at}.`,
      },
    },
    unfinished: 'Finish the set-up first. This picture is of the last one that worked.',
    nobodyStarts: 'Nobody starts yet.',
    mostEvents: (most: number) => `A set-up holds at most ${most} events.`,
    panel: 'Side panel',
    panels: { rules: 'Rule card', setup: 'Edit the set-up' },
    snippet: 'HTML for a course page',
    copySnippet: 'Copy to embed',
    brokenLink: 'The set-up in this link cannot be used, so another is shown.',
    share: 'This set-up is in the page’s address: copy it to share or keep it.',
  },
  es: {
    title: 'Ver y editar una elección',
    examples: 'Ejemplos',
    check: 'Probar cada orden',
    host: 'Abrir como sala',
    clickTo: 'Pulsa un proceso para',
    tools: { start: 'Que inicie', crash: 'Que caiga o vuelva', cut: 'Que quede aislado' },
    clicked: {
      start: {
        on: (id, at) => `P${id} inicia en el tic ${at}.`,
        off: (id, at) => `P${id} no inicia en el tic ${at}.`,
      },
      crash: {
        on: (id, at) => `P${id} cae en el tic ${at}.`,
        off: (id, at) => `P${id} vive desde el tic ${at}.`,
      },
      cut: {
        on: (id, at) => `P${id} queda aislado en el tic ${at}.`,
        off: (id, at) => `P${id} está con el resto desde el tic ${at}.`,
      },
    },
    unfinished: 'Termina primero el escenario. Esta imagen es del último que funcionaba.',
    nobodyStarts: 'Aún no inicia nadie.',
    mostEvents: (most) => `Un escenario admite ${most} eventos como máximo.`,
    panel: 'Panel lateral',
    panels: { rules: 'Reglas', setup: 'Editar el escenario' },
    snippet: 'HTML para la página de un curso',
    copySnippet: 'Copiar para insertar',
    brokenLink: 'El escenario de este enlace no se puede usar, así que se muestra otro.',
    share:
      'Este escenario está en la dirección de la página: cópiala para compartirlo o guardarlo.',
  },
  pt: {
    title: 'Assistir e editar uma eleição',
    examples: 'Exemplos',
    check: 'Testar cada ordem',
    host: 'Abrir como sala',
    clickTo: 'Clique em um processo para',
    tools: { start: 'Iniciar', crash: 'Derrubar ou recuperar', cut: 'Isolar' },
    clicked: {
      start: {
        on: (id, at) => `P${id} inicia no tique ${at}.`,
        off: (id, at) => `P${id} não inicia no tique ${at}.`,
      },
      crash: {
        on: (id, at) => `P${id} cai no tique ${at}.`,
        off: (id, at) => `P${id} ativo desde o tique ${at}.`,
      },
      cut: {
        on: (id, at) => `P${id} fica isolado no tique ${at}.`,
        off: (id, at) => `P${id} está com os demais desde o tique ${at}.`,
      },
    },
    unfinished: 'Termine o cenário primeiro. Esta imagem é do último que funcionava.',
    nobodyStarts: 'Ninguém inicia ainda.',
    mostEvents: (most) => `Um cenário comporta no máximo ${most} eventos.`,
    panel: 'Painel lateral',
    panels: { rules: 'Regras', setup: 'Editar o cenário' },
    snippet: 'HTML para a página de um curso',
    copySnippet: 'Copiar para incorporar',
    brokenLink: 'O cenário deste link não pode ser usado, então outro é mostrado.',
    share: 'Este cenário está no endereço da página: copie-o para compartilhar ou guardar.',
  },
});
