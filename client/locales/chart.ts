import { dictionary } from './dictionary';

export const CHART_WORDS = dictionary({
  en: { asTable: 'The figures as a table', series: 'Series' },
  es: { asTable: 'Las cifras en una tabla', series: 'Serie' },
  pt: { asTable: 'Os números em uma tabela', series: 'Série' },
});
