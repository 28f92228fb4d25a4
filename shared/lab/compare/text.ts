import type { Localized } from '../../model/language';
import type { StudyName } from './studies';

/** The conditions of each study, and what to see in its charts. */
export const STUDY_NOTES: Record<StudyName, Localized> = {
  bully: {
    en: 'The highest of N processes is down. At worst the lowest notices, at best the second highest, and for the mean a random one. The best case lies one message above N−2, because this variant asks the dead coordinator first.',
    es: 'El mayor de N procesos está caído. En el peor caso lo nota el menor; en el mejor, el segundo mayor; para la media, uno al azar. El mejor caso queda un mensaje por encima de N−2, porque esta variante pregunta antes al coordinador caído.',
    pt: 'O maior de N processos está fora do ar. No pior caso quem percebe é o menor; no melhor, o segundo maior; para a média, um ao acaso. O melhor caso fica uma mensagem acima de N−2, porque esta variante pergunta antes ao coordenador caído.',
  },
  'bully-coulouris': {
    en: 'The highest of N processes is down, and whoever notices does not ask it. That makes the best case exactly N−2, and the worst one message fewer than N²−N−1.',
    es: 'El mayor de N procesos está caído, y quien lo nota no le pregunta. Así el mejor caso es exactamente N−2, y el peor tiene un mensaje menos que N²−N−1.',
    pt: 'O maior de N processos está fora do ar, e quem percebe não pergunta a ele. Assim o melhor caso é exatamente N−2, e o pior tem uma mensagem a menos que N²−N−1.',
  },
  ring: {
    en: 'One process starts: at best the winner, at worst its clockwise neighbour. The mean is over random orders of the ids. Only one message travels at a time, so the same formulas give messages and time.',
    es: 'Empieza un proceso: en el mejor caso el ganador, en el peor el vecino que le sigue. La media es sobre órdenes al azar de los ids. Solo viaja un mensaje a la vez, así que las mismas fórmulas dan los mensajes y el tiempo.',
    pt: 'Um processo começa: no melhor caso o vencedor, no pior o vizinho seguinte a ele. A média é sobre ordens aleatórias dos ids. Só uma mensagem viaja por vez, então as mesmas fórmulas dão as mensagens e o tempo.',
  },
  'ring-chang-roberts': {
    en: 'Everyone starts. At best the ids rise clockwise, at worst they fall, and the mean is over random orders. The formulas count Election messages only, and so do these points: Elected adds N. H(N) is 1 + 1/2 + … + 1/N. The winner’s two laps take 2N in any order.',
    es: 'Empiezan todos. En el mejor caso los ids crecen en sentido horario, en el peor decrecen, y la media es sobre órdenes al azar. Las fórmulas solo cuentan mensajes de Elección, igual que estos puntos: Elegido añade N. H(N) es 1 + 1/2 + … + 1/N. Las dos vueltas del ganador tardan 2N con cualquier orden.',
    pt: 'Todos começam. No melhor caso os ids crescem no sentido horário, no pior decrescem, e a média é sobre ordens aleatórias. As fórmulas contam só mensagens de Eleição, assim como estes pontos: Eleito soma N. H(N) é 1 + 1/2 + … + 1/N. As duas voltas do vencedor levam 2N em qualquer ordem.',
  },
  'ring-list': {
    en: 'One process starts. The list makes one lap and the announcement another, whatever the order of the ids, so best, worst and mean coincide. The price is a message that grows with the ring.',
    es: 'Empieza un proceso. La lista da una vuelta y el anuncio otra, sea cual sea el orden de los ids, así que mejor, peor y media coinciden. El precio es un mensaje que crece con el anillo.',
    pt: 'Um processo começa. A lista dá uma volta e o anúncio outra, seja qual for a ordem dos ids, então melhor, pior e média coincidem. O preço é uma mensagem que cresce com o anel.',
  },
  'hirschberg-sinclair': {
    en: 'Everyone starts. At best the ids are in order, and only the winner outlasts its first probes. “Worst” is a hard order, not always the hardest: the strong ids are spread evenly, so that half survive each round. The bound lies far above both. The steps come where N passes a power of two, and the winner needs one more round.',
    es: 'Empiezan todos. En el mejor caso los ids están en orden, y solo el ganador sobrevive a sus primeros sondeos. «Peor» es un orden difícil, no siempre el más difícil: los ids fuertes se reparten por igual, y la mitad sobrevive a cada ronda. La cota queda muy por encima de ambos. Los saltos llegan cuando N supera una potencia de dos y el ganador necesita una ronda más.',
    pt: 'Todos começam. No melhor caso os ids estão em ordem, e só o vencedor sobrevive às primeiras sondagens. “Pior” é uma ordem difícil, nem sempre a mais difícil: os ids fortes ficam espalhados por igual, e metade sobrevive a cada rodada. O limite fica muito acima dos dois. Os saltos vêm quando N passa de uma potência de dois e o vencedor precisa de mais uma rodada.',
  },
  echo: {
    en: 'One process starts, and the edges decide the cost: 4E − N + 1 messages for E edges. At best the graph is a tree, here a star; at worst it is complete; the mean is over random connected graphs with about 4N/3 edges. Time follows the longest path instead, so random graphs take longer than either.',
    es: 'Empieza un proceso, y las aristas deciden el coste: 4E − N + 1 mensajes con E aristas. En el mejor caso el grafo es un árbol, aquí una estrella; en el peor es completo; la media es sobre grafos conexos al azar con unas 4N/3 aristas. El tiempo depende en cambio del camino más largo, así que los grafos al azar tardan más que ambos.',
    pt: 'Um processo começa, e as arestas decidem o custo: 4E − N + 1 mensagens com E arestas. No melhor caso o grafo é uma árvore, aqui uma estrela; no pior é completo; a média é sobre grafos conexos aleatórios com cerca de 4N/3 arestas. Já o tempo depende do caminho mais longo, então os grafos aleatórios demoram mais que os dois.',
  },
  raft: {
    en: 'A first election, for up to 20 processes. Heartbeats never stop, so they are left out, and the time includes the wait for the first timeout. At best one timer rings well before the others. There is no worst case, since votes can split again and again: “Worst” is one full split, in which all stand at once, and then a clean election. The mean is over timeouts drawn at random.',
    es: 'Una primera elección, con hasta 20 procesos. Los latidos nunca paran, así que no se cuentan, y el tiempo incluye la espera del primer plazo. En el mejor caso un temporizador suena mucho antes que los demás. No hay peor caso, pues los votos pueden dividirse una y otra vez: «Peor» es una división total, en la que todos se presentan a la vez, y después una elección limpia. La media es sobre plazos sorteados.',
    pt: 'Uma primeira eleição, com até 20 processos. Os batimentos nunca param, então ficam de fora, e o tempo inclui a espera pelo primeiro prazo. No melhor caso um temporizador toca bem antes dos outros. Não há pior caso, pois os votos podem se dividir repetidas vezes: “Pior” é uma divisão total, em que todos se candidatam juntos, e depois uma eleição limpa. A média é sobre prazos sorteados.',
  },
};

export const SIDE_BY_SIDE = {
  studies: [
    'bully',
    'ring',
    'ring-chang-roberts',
    'ring-list',
    'hirschberg-sinclair',
  ] satisfies StudyName[],
  title: {
    en: 'Bully beside the rings',
    es: 'El abusón junto a los anillos',
    pt: 'O valentão ao lado dos anéis',
  },
  note: {
    en: 'Bully pays in messages and a ring pays in time. Bully’s elections run in parallel, while a token visits one process after another.',
    es: 'El abusón paga en mensajes y el anillo paga en tiempo. Las elecciones del abusón van en paralelo, mientras que un testigo visita un proceso tras otro.',
    pt: 'O valentão paga em mensagens e o anel paga em tempo. As eleições do valentão correm em paralelo, enquanto um token visita um processo após o outro.',
  },
};
