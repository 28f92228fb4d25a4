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
    finished: (count: number, all: number) => `${count} of ${counted(all, 'table', 'tables')}`,
    runs: (count: number) => `${count} runs`,
    atTables: (count: number, all: number) =>
      all === 1 ? 'The table' : `${count} of ${all} tables`,
    failures: {
      split: 'split: more than one leader.',
      'wrong-leader': 'agreed on the wrong leader.',
      stalled: 'stalled: not everyone has a leader.',
      endless: 'never stopped sending.',
    },
    axis: 'messages',
    counts: 'Each table against the textbook',
    key: 'Bars count runs. The shaded band runs from the best case to the worst.',
    size: (all: number, down: number) =>
      `${counted(all, 'process', 'processes')}${down ? ` (${down} down)` : ''}`,
    textbook: (best: number, worst: number, assuming: string) =>
      `Textbook: ${best} to ${worst} (${assuming}).`,
    atLeast: (best: number, assuming: string) => `Textbook: at least ${best} (${assuming}).`,
  },
  es: {
    noneYet: 'Aún no ha terminado ninguna mesa.',
    exactly: (messages) => `${counted(messages, 'mensaje', 'mensajes')}.`,
    between: (least, most, median) => `De ${least} a ${most} mensajes, mediana ${median}.`,
    finished: (count, all) => `${count} de ${counted(all, 'mesa', 'mesas')}`,
    runs: (count) => `${count} ejecuciones`,
    atTables: (count, all) => (all === 1 ? 'En la mesa' : `En ${count} de ${all} mesas`),
    failures: {
      split: 'hubo división: más de un líder.',
      'wrong-leader': 'se eligió al líder equivocado.',
      stalled: 'la elección se estancó: no todos tienen líder.',
      endless: 'los mensajes no pararon nunca.',
    },
    axis: 'mensajes',
    counts: 'Cada mesa frente al libro',
    key: 'Las barras cuentan ejecuciones. La banda sombreada va del mejor caso al peor.',
    size: (all, down) =>
      `${counted(all, 'proceso', 'procesos')}${down ? ` (${counted(down, 'caído', 'caídos')})` : ''}`,
    textbook: (best, worst, assuming) => `Según el libro: de ${best} a ${worst} (${assuming}).`,
    atLeast: (best, assuming) => `Según el libro: al menos ${best} (${assuming}).`,
  },
  pt: {
    noneYet: 'Nenhuma mesa terminou ainda.',
    exactly: (messages) => `${counted(messages, 'mensagem', 'mensagens')}.`,
    between: (least, most, median) => `De ${least} a ${most} mensagens, mediana ${median}.`,
    finished: (count, all) => `${count} de ${counted(all, 'mesa', 'mesas')}`,
    runs: (count) => `${count} execuções`,
    atTables: (count, all) => (all === 1 ? 'Na mesa' : `Em ${count} de ${all} mesas`),
    failures: {
      split: 'houve divisão: mais de um líder.',
      'wrong-leader': 'o líder errado foi eleito.',
      stalled: 'a eleição travou: nem todos têm líder.',
      endless: 'as mensagens nunca pararam.',
    },
    axis: 'mensagens',
    counts: 'Cada mesa diante do livro',
    key: 'As barras contam execuções. A faixa sombreada vai do melhor caso ao pior.',
    size: (all, down) =>
      `${counted(all, 'processo', 'processos')}${down ? ` (${down} fora do ar)` : ''}`,
    textbook: (best, worst, assuming) => `Segundo o livro: de ${best} a ${worst} (${assuming}).`,
    atLeast: (best, assuming) => `Segundo o livro: pelo menos ${best} (${assuming}).`,
  },
});
