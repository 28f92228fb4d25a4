import { dictionary } from './dictionary';

export const EXPLORE_WORDS = dictionary({
  en: {
    explorer: 'Explorer',
    sections: {
      watch: 'Watch',
      practise: 'Practise',
      puzzles: 'Puzzles',
      learn: 'Learn',
      compare: 'Compare',
      lab: 'Lab',
    },
    noSuchPage: 'The explorer has no such page',
    algorithm: 'Algorithm',
    cancel: 'Cancel',
    cancelled: 'Cancelled.',
    failed: 'The calculation failed. Reload the page, or try something smaller.',
  },
  es: {
    explorer: 'Explorador',
    sections: {
      watch: 'Ver',
      practise: 'Practicar',
      puzzles: 'Acertijos',
      learn: 'Aprender',
      compare: 'Comparar',
      lab: 'Laboratorio',
    },
    noSuchPage: 'El explorador no tiene esa página',
    algorithm: 'Algoritmo',
    cancel: 'Cancelar',
    cancelled: 'Cancelado.',
    failed: 'El cálculo falló. Recarga la página o prueba con algo más pequeño.',
  },
  pt: {
    explorer: 'Explorador',
    sections: {
      watch: 'Assistir',
      practise: 'Praticar',
      puzzles: 'Desafios',
      learn: 'Aprender',
      compare: 'Comparar',
      lab: 'Laboratório',
    },
    noSuchPage: 'O explorador não tem essa página',
    algorithm: 'Algoritmo',
    cancel: 'Cancelar',
    cancelled: 'Cancelado.',
    failed: 'O cálculo falhou. Recarregue a página ou tente algo menor.',
  },
});
