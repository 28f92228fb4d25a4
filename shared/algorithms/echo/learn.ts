import type { LearnPage } from '../../model/family';

const prose: LearnPage['prose'] = {
  en: {
    title: 'Echo with extinction',
    lead: 'Send a wave out through the whole network. If all of it comes back, you have won.',
    assumptions: [
      'The network is any connected graph. A process knows only its neighbours, and can send to nobody else.',
      'Nothing fails, and there are no timers. The algorithm elects only once.',
    ],
    kinds: {
      wave: 'carries its starter’s id outward, and back to the parent as the echo.',
      elected: 'floods the winner’s id through the network.',
    },
    how: [
      'A process takes the neighbour that brought it a wave as its parent, and passes the wave to all the others. Once it has heard that wave from every neighbour, it sends it to its parent. The parents form a spanning tree, and the echo climbs it to the starter.',
      'Where waves meet, the higher takes over and the lower dies out. So the highest starter wins, which need not be the highest process.',
    ],
    guarantees: [
      'It is safe because a wave comes back only after every process has joined it, and the highest starter joins no wave but its own. It is live because everyone joins the highest wave, and then hears it from every neighbour.',
    ],
    failures: [
      'Every process waits for every neighbour. One that is down, or one lost message, and the echo never reaches the starter: nobody is elected, and nobody notices.',
    ],
    cost: [
      'With E edges, one wave is exactly 2E messages, one each way along every edge, and k starters send at most 2Ek. Flooding the result adds 2E − N + 1.',
    ],
  },
  es: {
    title: 'Eco con extinción',
    lead: 'Lanza una ola por toda la red. Si vuelve entera, has ganado.',
    assumptions: [
      'La red es cualquier grafo conexo. Un proceso solo conoce a sus vecinos, y no puede escribir a nadie más.',
      'Nada falla y no hay temporizadores. El algoritmo solo elige una vez.',
    ],
    kinds: {
      wave: 'lleva hacia fuera el id de su iniciador, y vuelve al padre como eco.',
      elected: 'inunda la red con el id del ganador.',
    },
    how: [
      'Un proceso toma como padre al vecino que le trajo una ola, y la pasa a todos los demás. Cuando ha oído esa ola de todos sus vecinos, se la envía a su padre. Los padres forman un árbol de expansión, y el eco sube por él hasta el iniciador.',
      'Donde dos olas se encuentran, la mayor se impone y la menor se extingue. Así gana el mayor iniciador, que no tiene por qué ser el mayor proceso.',
    ],
    guarantees: [
      'Es seguro porque una ola solo vuelve cuando todos los procesos se han unido a ella, y el mayor iniciador no se une a más ola que la suya. Tiene vivacidad porque todos se unen a la ola mayor, y luego la oyen de todos sus vecinos.',
    ],
    failures: [
      'Cada proceso espera a todos sus vecinos. Basta uno caído, o un mensaje perdido, y el eco nunca llega al iniciador: nadie resulta elegido y nadie lo nota.',
    ],
    cost: [
      'Con E aristas, una ola son exactamente 2E mensajes, uno en cada sentido por cada arista, y k iniciadores envían como mucho 2Ek. Difundir el resultado añade 2E − N + 1.',
    ],
  },
  pt: {
    title: 'Eco com extinção',
    lead: 'Lance uma onda pela rede toda. Se ela voltar inteira, você venceu.',
    assumptions: [
      'A rede é qualquer grafo conexo. Um processo só conhece seus vizinhos, e não pode enviar a mais ninguém.',
      'Nada falha e não há temporizadores. O algoritmo só elege uma vez.',
    ],
    kinds: {
      wave: 'leva para fora o id do seu iniciador, e volta ao pai como eco.',
      elected: 'inunda a rede com o id do vencedor.',
    },
    how: [
      'Um processo toma como pai o vizinho que lhe trouxe uma onda, e a repassa a todos os outros. Depois de ouvir essa onda de todos os vizinhos, envia-a ao pai. Os pais formam uma árvore geradora, e o eco sobe por ela até o iniciador.',
      'Onde duas ondas se encontram, a maior prevalece e a menor se extingue. Assim vence o maior iniciador, que não precisa ser o maior processo.',
    ],
    guarantees: [
      'É seguro porque uma onda só volta depois que todos os processos se juntaram a ela, e o maior iniciador não se junta a nenhuma além da sua. Tem vivacidade porque todos se juntam à maior onda, e depois a ouvem de todos os vizinhos.',
    ],
    failures: [
      'Cada processo espera todos os vizinhos. Basta um fora do ar, ou uma mensagem perdida, e o eco nunca chega ao iniciador: ninguém é eleito, e ninguém percebe.',
    ],
    cost: [
      'Com E arestas, uma onda são exatamente 2E mensagens, uma em cada sentido por aresta, e k iniciadores enviam no máximo 2Ek. Difundir o resultado soma 2E − N + 1.',
    ],
  },
};

export const LEARN: LearnPage = {
  prose,
  working: ['echo-one', 'echo-competing'],
  failing: ['echo-down', 'echo-lost'],
};
