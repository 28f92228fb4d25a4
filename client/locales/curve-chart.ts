import { dictionary } from './dictionary';

export const CURVE_CHART_WORDS = dictionary({
  en: {
    messages: 'messages',
    table: 'a table',
    several: 'several runs',
    odd: { slip: 'a wrong move', fault: 'a fault', size: 'another size' },
    point: (table: number, place: string, total: number) =>
      `Table ${table}, at ${place}: ${total} messages`,
  },
  es: {
    messages: 'mensajes',
    table: 'una mesa',
    several: 'varias ejecuciones',
    odd: { slip: 'una jugada errónea', fault: 'un fallo', size: 'otro tamaño' },
    point: (table, place, total) => `Mesa ${table}, en ${place}: ${total} mensajes`,
  },
  pt: {
    messages: 'mensagens',
    table: 'uma mesa',
    several: 'várias execuções',
    odd: { slip: 'uma jogada errada', fault: 'uma falha', size: 'outro tamanho' },
    point: (table, place, total) => `Mesa ${table}, em ${place}: ${total} mensagens`,
  },
});
