import { dictionary } from './dictionary';

export const COMPARE_WORDS = dictionary({
  en: {
    title: 'What an election costs',
    lead: 'Every point is measured by running the simulator in this browser, with each message taking one tick. The dashed lines are the textbook’s formulas.',
    largest: 'Largest N',
    samples: 'Random runs for each mean',
    again: 'Measure again',
    measuring: 'Measuring…',
    sideBySide: 'Bully beside the rings',
    sideBySideNote:
      'Bully pays in messages and a ring pays in time. Bully’s elections run in parallel, while a token visits one process after another.',
    caseShown: 'Case shown',
    againstTextbook: 'Each against the textbook',
    size: 'Processes (N)',
    quantities: { messages: 'Messages', elections: 'Election messages', ticks: 'Turnaround time' },
    ticks: 'Ticks',
    cases: { worst: 'Worst', mean: 'Mean', best: 'Best' },
    everyoneStarts: (algorithm: string) => `${algorithm}, everyone starts`,
    watch: { worst: 'Watch the worst case', best: 'Watch the best case' },
    notes: {
      bully:
        'The highest of N processes is down. At worst the lowest notices, at best the second highest, and for the mean a random one. The best case lies one message above N−2, because this variant asks the dead coordinator first.',
      'bully-coulouris':
        'The highest of N processes is down, and whoever notices does not ask it. That makes the best case exactly N−2, and the worst one message fewer than N²−N−1.',
      ring: 'One process starts: at best the winner, at worst its clockwise neighbour. The mean is over random orders of the ids. Only one message travels at a time, so the same formulas give messages and time.',
      'ring-chang-roberts':
        'Everyone starts. At best the ids rise clockwise, at worst they fall, and the mean is over random orders. The formulas count Election messages only, and so do these points: Elected adds N. H(N) is 1 + 1/2 + … + 1/N. The winner’s two laps take 2N in any order.',
      'ring-list':
        'One process starts. The list makes one lap and the announcement another, whatever the order of the ids, so best, worst and mean coincide. The price is a message that grows with the ring.',
    },
  },
  es: {
    title: 'Cuánto cuesta una elección',
    lead: 'Cada punto se mide ejecutando el simulador en este navegador, con mensajes que tardan un tic. Las líneas discontinuas son las fórmulas de los libros.',
    largest: 'N máximo',
    samples: 'Ejecuciones al azar por media',
    again: 'Medir de nuevo',
    measuring: 'Midiendo…',
    sideBySide: 'El abusón junto a los anillos',
    sideBySideNote:
      'El abusón paga en mensajes y el anillo paga en tiempo. Las elecciones del abusón van en paralelo, mientras que un testigo visita un proceso tras otro.',
    caseShown: 'Caso mostrado',
    againstTextbook: 'Cada uno frente a la teoría',
    size: 'Procesos (N)',
    quantities: {
      messages: 'Mensajes',
      elections: 'Mensajes de Elección',
      ticks: 'Tiempo hasta terminar',
    },
    ticks: 'Tics',
    cases: { worst: 'Peor', mean: 'Media', best: 'Mejor' },
    everyoneStarts: (algorithm) => `${algorithm}, empiezan todos`,
    watch: { worst: 'Ver el peor caso', best: 'Ver el mejor caso' },
    notes: {
      bully:
        'El mayor de N procesos está caído. En el peor caso lo nota el menor; en el mejor, el segundo mayor; para la media, uno al azar. El mejor caso queda un mensaje por encima de N−2, porque esta variante pregunta antes al coordinador caído.',
      'bully-coulouris':
        'El mayor de N procesos está caído, y quien lo nota no le pregunta. Así el mejor caso es exactamente N−2, y el peor tiene un mensaje menos que N²−N−1.',
      ring: 'Empieza un proceso: en el mejor caso el ganador, en el peor el vecino que le sigue. La media es sobre órdenes al azar de los ids. Solo viaja un mensaje a la vez, así que las mismas fórmulas dan los mensajes y el tiempo.',
      'ring-chang-roberts':
        'Empiezan todos. En el mejor caso los ids crecen en sentido horario, en el peor decrecen, y la media es sobre órdenes al azar. Las fórmulas solo cuentan mensajes de Elección, igual que estos puntos: Elegido añade N. H(N) es 1 + 1/2 + … + 1/N. Las dos vueltas del ganador tardan 2N con cualquier orden.',
      'ring-list':
        'Empieza un proceso. La lista da una vuelta y el anuncio otra, sea cual sea el orden de los ids, así que mejor, peor y media coinciden. El precio es un mensaje que crece con el anillo.',
    },
  },
  pt: {
    title: 'Quanto custa uma eleição',
    lead: 'Cada ponto é medido executando o simulador neste navegador, com mensagens que levam um tique. As linhas tracejadas são as fórmulas dos livros.',
    largest: 'N máximo',
    samples: 'Execuções aleatórias por média',
    again: 'Medir de novo',
    measuring: 'Medindo…',
    sideBySide: 'O valentão ao lado dos anéis',
    sideBySideNote:
      'O valentão paga em mensagens e o anel paga em tempo. As eleições do valentão correm em paralelo, enquanto um token visita um processo após o outro.',
    caseShown: 'Caso mostrado',
    againstTextbook: 'Cada um diante da teoria',
    size: 'Processos (N)',
    quantities: {
      messages: 'Mensagens',
      elections: 'Mensagens de Eleição',
      ticks: 'Tempo até terminar',
    },
    ticks: 'Tiques',
    cases: { worst: 'Pior', mean: 'Média', best: 'Melhor' },
    everyoneStarts: (algorithm) => `${algorithm}, todos começam`,
    watch: { worst: 'Assistir ao pior caso', best: 'Assistir ao melhor caso' },
    notes: {
      bully:
        'O maior de N processos está fora do ar. No pior caso quem percebe é o menor; no melhor, o segundo maior; para a média, um ao acaso. O melhor caso fica uma mensagem acima de N−2, porque esta variante pergunta antes ao coordenador caído.',
      'bully-coulouris':
        'O maior de N processos está fora do ar, e quem percebe não pergunta a ele. Assim o melhor caso é exatamente N−2, e o pior tem uma mensagem a menos que N²−N−1.',
      ring: 'Um processo começa: no melhor caso o vencedor, no pior o vizinho seguinte a ele. A média é sobre ordens aleatórias dos ids. Só uma mensagem viaja por vez, então as mesmas fórmulas dão as mensagens e o tempo.',
      'ring-chang-roberts':
        'Todos começam. No melhor caso os ids crescem no sentido horário, no pior decrescem, e a média é sobre ordens aleatórias. As fórmulas contam só mensagens de Eleição, assim como estes pontos: Eleito soma N. H(N) é 1 + 1/2 + … + 1/N. As duas voltas do vencedor levam 2N em qualquer ordem.',
      'ring-list':
        'Um processo começa. A lista dá uma volta e o anúncio outra, seja qual for a ordem dos ids, então melhor, pior e média coincidem. O preço é uma mensagem que cresce com o anel.',
    },
  },
});
