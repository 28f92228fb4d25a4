import type { LearnPage } from '../../model/family';

const prose: LearnPage['prose'] = {
  en: {
    title: 'Hirschberg and Sinclair’s ring',
    lead: 'Prove that you are the strongest within one hop, then two, then four, until that is the whole ring.',
    assumptions: [
      'The processes form a ring that carries messages both ways. None knows the others’ ids, or how many there are.',
      'Nothing fails, and there are no timers. The algorithm elects only once.',
    ],
    kinds: {
      probe: 'carries an id and the hops that it has left: “Is anyone this near stronger?”',
      reply: 'returns from the probe’s last hop: “Nobody on this side.”',
      elected: 'carries the winner’s id once round the ring.',
    },
    how: [
      'A candidate sends a probe each way. A stronger process swallows it, and stands itself if it has not. A weaker one passes it on until its hops run out, and the last sends a reply back. Only a candidate that hears from both sides goes on, with twice the reach. In the end one probe goes all the way round and meets its own sender, who has won. The algorithm dates from 1980.',
    ],
    guarantees: [
      'It is safe because only the highest id can pass every other process. It is live because whoever swallows a probe is standing, so the highest is woken in the end, and nobody stops its probes.',
    ],
    failures: [
      'One lost reply leaves the strongest candidate waiting for ever, and everyone else has already lost. If the ring is cut, each side closes into a ring of its own and elects its own leader.',
    ],
    cost: [
      'Those who survive a round with reach r are more than r apart, so each round costs at most 8N messages, and there are 1 + ⌈log₂ N⌉ rounds. Elected adds N. That beats Chang–Roberts’s worst case of N(N+1)/2, but only on a large ring: on a small one it is the dearer of the two.',
    ],
  },
  es: {
    title: 'El anillo de Hirschberg y Sinclair',
    lead: 'Demuestra que eres el más fuerte a un salto, luego a dos, luego a cuatro, hasta abarcar todo el anillo.',
    assumptions: [
      'Los procesos forman un anillo que lleva mensajes en ambos sentidos. Ninguno conoce los demás ids ni cuántos hay.',
      'Nada falla y no hay temporizadores. El algoritmo solo elige una vez.',
    ],
    kinds: {
      probe: 'lleva un id y los saltos que le quedan: «¿Hay alguien más fuerte así de cerca?»',
      reply: 'vuelve desde el último salto de la sonda: «Nadie por este lado».',
      elected: 'da una vuelta al anillo con el id del ganador.',
    },
    how: [
      'Un candidato envía una sonda en cada sentido. Un proceso más fuerte la descarta, y se presenta si aún no lo ha hecho. Uno más débil la pasa hasta que se agotan los saltos, y el último devuelve una respuesta. Solo sigue el candidato que recibe respuesta de ambos lados, con el doble de alcance. Al final una sonda da la vuelta entera y llega a quien la envió, que ha ganado. El algoritmo es de 1980.',
    ],
    guarantees: [
      'Es seguro porque solo el id mayor puede superar a todos los demás procesos. Tiene vivacidad porque quien descarta una sonda se ha presentado, así que el mayor acaba despertando, y nadie detiene sus sondas.',
    ],
    failures: [
      'Una sola respuesta perdida deja al candidato más fuerte esperando para siempre, y los demás ya han perdido. Si el anillo se parte, cada lado se cierra en su propio anillo y elige a su propio líder.',
    ],
    cost: [
      'Los que superan una ronda de alcance r están a más de r de distancia, así que cada ronda cuesta como mucho 8N mensajes, y hay 1 + ⌈log₂ N⌉ rondas. Elegido añade N. Eso mejora el peor caso de Chang–Roberts, N(N+1)/2, pero solo en un anillo grande: en uno pequeño es el más caro de los dos.',
    ],
  },
  pt: {
    title: 'O anel de Hirschberg e Sinclair',
    lead: 'Prove que você é o mais forte a um salto, depois a dois, depois a quatro, até cobrir o anel inteiro.',
    assumptions: [
      'Os processos formam um anel que leva mensagens nos dois sentidos. Nenhum conhece os outros ids, nem quantos são.',
      'Nada falha e não há temporizadores. O algoritmo só elege uma vez.',
    ],
    kinds: {
      probe: 'leva um id e os saltos que lhe restam: “Há alguém mais forte assim tão perto?”',
      reply: 'volta do último salto da sonda: “Ninguém deste lado.”',
      elected: 'dá uma volta no anel com o id do vencedor.',
    },
    how: [
      'Um candidato envia uma sonda em cada sentido. Um processo mais forte a descarta, e se candidata se ainda não o fez. Um mais fraco a repassa até os saltos acabarem, e o último devolve uma resposta. Só segue o candidato que ouve dos dois lados, com o dobro do alcance. No fim uma sonda dá a volta inteira e chega a quem a enviou, que venceu. O algoritmo é de 1980.',
    ],
    guarantees: [
      'É seguro porque só o maior id passa por todos os outros processos. Tem vivacidade porque quem descarta uma sonda é candidato, então o maior acaba acordando, e ninguém detém suas sondas.',
    ],
    failures: [
      'Uma única resposta perdida deixa o candidato mais forte esperando para sempre, e os demais já perderam. Se o anel é partido, cada lado se fecha em um anel próprio e elege o seu líder.',
    ],
    cost: [
      'Os que sobrevivem a uma rodada de alcance r estão a mais de r de distância, então cada rodada custa no máximo 8N mensagens, e há 1 + ⌈log₂ N⌉ rodadas. Eleito soma N. Isso supera o pior caso de Chang–Roberts, N(N+1)/2, mas só em um anel grande: em um pequeno, é o mais caro dos dois.',
    ],
  },
};

export const LEARN: LearnPage = {
  prose,
  working: ['probes-one', 'probes-all'],
  failing: ['probes-lost', 'probes-cut'],
};
