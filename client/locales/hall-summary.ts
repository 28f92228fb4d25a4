import { dictionary } from './dictionary';

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const SUMMARY_WORDS = dictionary({
  en: {
    noneYet: 'No table has finished yet.',
    exactly: (messages: number) => `${counted(messages, 'message', 'messages')}.`,
    between: (least: number, most: number, median: number) =>
      `${least} to ${most} messages, median ${median}.`,
    axis: 'messages',
    counts: 'Each table against the textbook',
    key: 'Bars count tables. The shaded band runs from the best case to the worst.',
    size: (all: number, down: number) =>
      `${counted(all, 'process', 'processes')}${down ? ` (${down} down)` : ''}`,
    textbook: (best: number, worst: number, assuming: string) =>
      `Textbook: ${best} to ${worst} (${assuming}).`,
    atLeast: (best: number, assuming: string) => `Textbook: at least ${best} (${assuming}).`,
    everyTable: 'Every table’s count',
    place: (round: number, table: number) => `Round ${round}, table ${table}`,
  },
  es: {
    noneYet: 'Aún no ha terminado ninguna mesa.',
    exactly: (messages) => `${counted(messages, 'mensaje', 'mensajes')}.`,
    between: (least, most, median) => `De ${least} a ${most} mensajes, mediana ${median}.`,
    axis: 'mensajes',
    counts: 'Cada mesa frente al libro',
    key: 'Las barras cuentan mesas. La banda sombreada va del mejor caso al peor.',
    size: (all, down) =>
      `${counted(all, 'proceso', 'procesos')}${down ? ` (${counted(down, 'caído', 'caídos')})` : ''}`,
    textbook: (best, worst, assuming) => `Según el libro: de ${best} a ${worst} (${assuming}).`,
    atLeast: (best, assuming) => `Según el libro: al menos ${best} (${assuming}).`,
    everyTable: 'El recuento de cada mesa',
    place: (round, table) => `Ronda ${round}, mesa ${table}`,
  },
  pt: {
    noneYet: 'Nenhuma mesa terminou ainda.',
    exactly: (messages) => `${counted(messages, 'mensagem', 'mensagens')}.`,
    between: (least, most, median) => `De ${least} a ${most} mensagens, mediana ${median}.`,
    axis: 'mensagens',
    counts: 'Cada mesa diante do livro',
    key: 'As barras contam mesas. A faixa sombreada vai do melhor caso ao pior.',
    size: (all, down) =>
      `${counted(all, 'processo', 'processos')}${down ? ` (${down} fora do ar)` : ''}`,
    textbook: (best, worst, assuming) => `Segundo o livro: de ${best} a ${worst} (${assuming}).`,
    atLeast: (best, assuming) => `Segundo o livro: pelo menos ${best} (${assuming}).`,
    everyTable: 'A contagem de cada mesa',
    place: (round, table) => `Rodada ${round}, mesa ${table}`,
  },
});
