import type { Localized } from '../../model/language';

const en = {
  version: (number: number) => `Version ${number}`,
  key: (number: number, seed: number) => `Key to version ${number} (seed ${seed})`,
  name: 'Name',
  studentNumber: 'Student number',
  draw: 'Draw a run: an arrow for each message, with time going to the right.',
  diagram: 'Space-time diagram',
  oneOrder: 'One legal order:',
  atDelayOne: 'One legal order at delay 1:',
  cutShort: (steps: number) => `Only its first ${steps} steps are shown.`,
  someRun: 'In one run of this set-up:',
  state: (id: string, memory: string, leader: string) =>
    `${id}’s state is: ${memory}. Its leader: ${leader}.`,
  poll: 'No answer is the right one.',
  orderDependent: 'Left out, since no one answer could be shown to hold in every order:',
};

export const WORKSHEET_WORDS: Localized<typeof en> = {
  en,
  es: {
    version: (number) => `Versión ${number}`,
    key: (number, seed) => `Soluciones de la versión ${number} (semilla ${seed})`,
    name: 'Nombre',
    studentNumber: 'Número de estudiante',
    draw: 'Dibuja una ejecución: una flecha por mensaje, con el tiempo hacia la derecha.',
    diagram: 'Diagrama espacio-tiempo',
    oneOrder: 'Un orden válido:',
    atDelayOne: 'Un orden válido con retardo 1:',
    cutShort: (steps) => `Solo se muestran sus primeros ${steps} pasos.`,
    someRun: 'En una ejecución de esta configuración:',
    state: (id, memory, leader) => `El estado de ${id} es: ${memory}. Su líder: ${leader}.`,
    poll: 'No hay una respuesta correcta.',
    orderDependent: 'Se omite, porque no se pudo comprobar que una respuesta valga en todo orden:',
  },
  pt: {
    version: (number) => `Versão ${number}`,
    key: (number, seed) => `Gabarito da versão ${number} (semente ${seed})`,
    name: 'Nome',
    studentNumber: 'Matrícula',
    draw: 'Desenhe uma execução: uma seta por mensagem, com o tempo para a direita.',
    diagram: 'Diagrama espaço-tempo',
    oneOrder: 'Uma ordem válida:',
    atDelayOne: 'Uma ordem válida com atraso 1:',
    cutShort: (steps) => `Só os primeiros ${steps} passos são mostrados.`,
    someRun: 'Em uma execução desta configuração:',
    state: (id, memory, leader) => `O estado de ${id} é: ${memory}. Seu líder: ${leader}.`,
    poll: 'Não há uma resposta certa.',
    orderDependent: 'Omitido, pois não foi possível mostrar que uma resposta vale em toda ordem:',
  },
};
