import { randomGraph } from '../../model/graph-shapes';
import type { Random } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { starting } from '../../model/scenario';
import type { AxisWords } from './axes';
import { range, STARTERS } from './axes';
import type { Lesson } from './lesson';
import { seatsFrom, strengths } from './set-ups';

const EDGES: AxisWords = {
  title: {
    en: 'How many edges, and what they cost',
    es: 'Cuántas aristas, y cuánto costaron',
    pt: 'Quantas arestas, e quanto custaram',
  },
  label: { en: 'Edges', es: 'Aristas', pt: 'Arestas' },
};

/** A connected graph, on which the first few processes start. */
function graphOf(random: Random, seats: number, edges: number, starters: number): Scenario {
  const processes = strengths(random, seats);
  return {
    algorithm: 'echo',
    processes,
    edges: randomGraph(random, processes, edges - (seats - 1)),
    events: starting(processes.slice(0, starters)),
  };
}

function mostEdges(seats: number): number {
  return Math.min(2 * seats, (seats * (seats - 1)) / 2);
}

export const probesFewStarters: Lesson = {
  id: 'probes-few-starters',
  title: {
    en: 'Probing both ways',
    es: 'Sondear en ambos sentidos',
    pt: 'Sondar nos dois sentidos',
  },
  briefing: {
    en: 'A candidate must hear back from both sides before it may probe twice as far.',
    es: 'Un candidato debe recibir respuesta de ambos lados antes de sondear el doble de lejos.',
    pt: 'Um candidato precisa ouvir os dois lados antes de sondar duas vezes mais longe.',
  },
  question: {
    en: 'This took more messages than a one-way ring would, so when does the doubling pay?',
    es: 'Esto llevó más mensajes que un anillo de un solo sentido: ¿cuándo compensa duplicar?',
    pt: 'Isso levou mais mensagens que um anel de um só sentido: quando vale a pena dobrar?',
  },
  modelAnswer: {
    en: 'On a large ring with many starters. About half of the candidates drop out in each round, so the cost grows as N log N, where a one-way ring’s worst case grows as N².',
    es: 'En un anillo grande con muchos iniciadores. En cada ronda cae cerca de la mitad de los candidatos, así que el coste crece como N log N, mientras que el peor caso de un anillo de un sentido crece como N².',
    pt: 'Em um anel grande com muitos iniciadores. A cada rodada sai cerca de metade dos candidatos, então o custo cresce como N log N, enquanto o pior caso de um anel de um sentido cresce como N².',
  },
  algorithms: ['hirschberg-sinclair'],
  seats: seatsFrom(3, 12),
  axis: { ...STARTERS, values: () => [1, 2] },
  scenario(algorithm, seats, random, starters = 2) {
    const processes = strengths(random, seats);
    // A weaker starter would wake its neighbours, and soon everyone would be standing.
    const strongest = [...processes].sort((a, b) => b - a).slice(0, starters);
    return { algorithm, processes, events: starting(strongest) };
  },
  outcome: 'elected',
};

export const echoOneStarter: Lesson = {
  id: 'echo-one-starter',
  title: {
    en: 'Echo: one wave',
    es: 'Eco: una ola',
    pt: 'Eco: uma onda',
  },
  briefing: {
    en: 'You know only your neighbours, and a wave is about to spread through the network.',
    es: 'Solo conoces a tus vecinos, y una ola está a punto de recorrer la red.',
    pt: 'Você só conhece seus vizinhos, e uma onda está prestes a percorrer a rede.',
  },
  question: {
    en: 'How did the starter know that the wave had reached processes that it has never heard of?',
    es: '¿Cómo supo el iniciador que la ola había llegado a procesos de los que nunca oyó hablar?',
    pt: 'Como o iniciador soube que a onda chegou a processos de que nunca ouviu falar?',
  },
  modelAnswer: {
    en: 'Nobody answers its parent before hearing from all its other neighbours, so an echo speaks for everything behind it. Each edge carries exactly two Waves.',
    es: 'Nadie responde a su padre antes de oír a todos sus demás vecinos, así que un eco habla por todo lo que tiene detrás. Cada arista lleva exactamente dos Olas.',
    pt: 'Ninguém responde ao pai antes de ouvir todos os outros vizinhos, então um eco fala por tudo o que está atrás dele. Cada aresta leva exatamente duas Ondas.',
  },
  algorithms: ['echo'],
  seats: seatsFrom(3, 12),
  axis: { ...EDGES, values: (_algorithm, seats) => range(seats - 1, mostEdges(seats)) },
  scenario: (_algorithm, seats, random, edges = seats) => graphOf(random, seats, edges, 1),
  outcome: 'elected',
};

export const echoCompetingWaves: Lesson = {
  id: 'echo-competing-waves',
  title: {
    en: 'Echo: competing waves',
    es: 'Eco: olas que compiten',
    pt: 'Eco: ondas que competem',
  },
  briefing: {
    en: 'Several of you start a wave, and only one of them can come back.',
    es: 'Varios lanzan una ola, y solo una de ellas puede volver.',
    pt: 'Vários de vocês lançam uma onda, e só uma delas pode voltar.',
  },
  question: {
    en: 'Was the winner the highest id in the network, and what became of the other waves?',
    es: '¿Fue el ganador el id mayor de la red, y qué fue de las demás olas?',
    pt: 'O vencedor foi o maior id da rede, e o que aconteceu com as outras ondas?',
  },
  modelAnswer: {
    en: 'The highest starter wins, whatever the other ids are. A lower wave meets a process that does not answer it, so it never completes, and its starter joins the higher one.',
    es: 'Gana el mayor iniciador, sean cuales sean los demás ids. Una ola menor topa con un proceso que no le responde, así que nunca se completa, y su iniciador se une a la mayor.',
    pt: 'Vence o maior iniciador, quaisquer que sejam os outros ids. Uma onda menor encontra um processo que não lhe responde, então nunca se completa, e seu iniciador se junta à maior.',
  },
  algorithms: ['echo'],
  seats: seatsFrom(3, 12),
  axis: { ...STARTERS, values: (_algorithm, seats) => range(2, Math.min(seats, 5)) },
  scenario: (_algorithm, seats, random, starters = 2) => graphOf(random, seats, seats, starters),
  outcome: 'elected',
};
