import { dictionary } from './dictionary';

export const WATCH_WORDS = dictionary({
  en: {
    title: 'Watch and edit an election',
    examples: 'Examples',
    check: 'Check every order',
    host: 'Host as a room',
    clickTo: 'Click a process to',
    tools: { start: 'Make it start', crash: 'Crash or recover it' },
    clicked: {
      starts: (id: number, at: number) => `P${id} starts at tick ${at}.`,
      stays: (id: number, at: number) => `P${id} does not start at tick ${at}.`,
      down: (id: number, at: number) => `P${id} is down from tick ${at}.`,
      up: (id: number, at: number) => `P${id} is up from tick ${at}.`,
    },
    nobodyStarts: 'Nobody starts yet.',
    mostEvents: (most: number) => `A set-up holds at most ${most} events.`,
    panel: 'Side panel',
    panels: { rules: 'Rule card', setup: 'Edit the set-up' },
    brokenLink: 'The set-up in this link cannot be used, so another is shown.',
    unreadable: (field: string, found: string, example: string) =>
      `In “${field}”, “${found}” should look like “${example}”.`,
  },
  es: {
    title: 'Ver y editar una elección',
    examples: 'Ejemplos',
    check: 'Probar cada orden',
    host: 'Abrir como sala',
    clickTo: 'Pulsa un proceso para',
    tools: { start: 'Que inicie', crash: 'Que caiga o vuelva' },
    clicked: {
      starts: (id, at) => `P${id} inicia en el tic ${at}.`,
      stays: (id, at) => `P${id} no inicia en el tic ${at}.`,
      down: (id, at) => `P${id} cae en el tic ${at}.`,
      up: (id, at) => `P${id} vive desde el tic ${at}.`,
    },
    nobodyStarts: 'Aún no inicia nadie.',
    mostEvents: (most) => `Un escenario admite ${most} eventos como máximo.`,
    panel: 'Panel lateral',
    panels: { rules: 'Reglas', setup: 'Editar el escenario' },
    brokenLink: 'El escenario de este enlace no se puede usar, así que se muestra otro.',
    unreadable: (field, found, example) =>
      `En «${field}», «${found}» debería tener la forma «${example}».`,
  },
  pt: {
    title: 'Assistir e editar uma eleição',
    examples: 'Exemplos',
    check: 'Testar cada ordem',
    host: 'Abrir como sala',
    clickTo: 'Clique em um processo para',
    tools: { start: 'Iniciar', crash: 'Derrubar ou recuperar' },
    clicked: {
      starts: (id, at) => `P${id} inicia no tique ${at}.`,
      stays: (id, at) => `P${id} não inicia no tique ${at}.`,
      down: (id, at) => `P${id} cai no tique ${at}.`,
      up: (id, at) => `P${id} ativo desde o tique ${at}.`,
    },
    nobodyStarts: 'Ninguém inicia ainda.',
    mostEvents: (most) => `Um cenário comporta no máximo ${most} eventos.`,
    panel: 'Painel lateral',
    panels: { rules: 'Regras', setup: 'Editar o cenário' },
    brokenLink: 'O cenário deste link não pode ser usado, então outro é mostrado.',
    unreadable: (field, found, example) =>
      `Em “${field}”, “${found}” deveria ter a forma “${example}”.`,
  },
});
