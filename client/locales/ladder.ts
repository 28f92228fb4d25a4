import { dictionary } from './dictionary';

export const LADDER_WORDS = dictionary({
  en: {
    puzzles: 'Puzzles',
    pitch: 'You are the network. The processes never break a rule: break the election anyway.',
    progress: (solved: number, all: number, atPar: number) =>
      `${solved} of ${all} solved, ${atPar} at par`,
    marks: { solved: 'Solved', par: 'Solved at par' },
    numbered: (number: number, title: string) => `Puzzle ${number} · ${title}`,
    next: 'Next puzzle',
    all: 'All puzzles',
    noSuchPuzzle: 'There is no such puzzle',
  },
  es: {
    puzzles: 'Acertijos',
    pitch: 'Tú eres la red. Los procesos nunca rompen una regla: rompe la elección de todos modos.',
    progress: (solved, all, atPar) => `Resueltos: ${solved} de ${all}; al par: ${atPar}`,
    marks: { solved: 'Resuelto', par: 'Resuelto al par' },
    numbered: (number, title) => `Acertijo ${number} · ${title}`,
    next: 'Siguiente',
    all: 'Todos los acertijos',
    noSuchPuzzle: 'Ese acertijo no existe',
  },
  pt: {
    puzzles: 'Desafios',
    pitch: 'Você é a rede. Os processos nunca quebram uma regra: quebre a eleição mesmo assim.',
    progress: (solved, all, atPar) => `Resolvidos: ${solved} de ${all}; no par: ${atPar}`,
    marks: { solved: 'Resolvido', par: 'Resolvido no par' },
    numbered: (number, title) => `Desafio ${number} · ${title}`,
    next: 'Próximo',
    all: 'Todos os desafios',
    noSuchPuzzle: 'Esse desafio não existe',
  },
});
