// Tanenbaum: telling the ring who won, and what happens when several start.
import { starting } from '../../../model/scenario';
import type { StoryScene } from '../../../model/story';
import { ringList as rules } from '../variants';
import { ADD_MY_ID } from './collecting';
import { PASS_IT_ON } from './highest-id';
import { endingTheLap, ringOf } from './opening';
import * as wrong from './wrong-list-rules';

const HEARING: StoryScene = {
  beats: [
    {
      until: 5,
      spotlight: [3],
      caption: {
        en: 'Your {elected 8 by 5} reaches P3. What should P3 do?',
        es: 'Tu {elected 8 por 5} llega a P3. ¿Qué debería hacer P3?',
        pt: 'Seu {elected 8 por 5} chega a P3. O que P3 deve fazer?',
      },
    },
  ],
  choices: [
    {
      label: { en: 'Name P8, and stop', es: 'Nombrar a P8 y parar', pt: 'Nomear P8 e parar' },
      wrongRules: wrong.keepsTheNews,
      outcome: {
        until: 6,
        ticket: 7,
        spotlight: [8],
        caption: {
          en: 'The news stops at P3. P8 never hears that it won.',
          es: 'La noticia se queda en P3. P8 nunca sabe que ha ganado.',
          pt: 'A notícia para em P3. P8 nunca fica sabendo que venceu.',
        },
      },
    },
    {
      label: {
        en: 'Only pass it on: it is meant for P8',
        es: 'Solo pasarlo: va dirigido a P8',
        pt: 'Só repassar: o destinatário é P8',
      },
      wrongRules: wrong.onlyPassesTheNews,
      outcome: {
        until: 8,
        spotlight: [2, 3, 4],
        caption: {
          en: 'The news goes by, and they take no note. P3, P4 and P2 still name nobody.',
          es: 'La noticia pasa y no toman nota. P3, P4 y P2 siguen sin nombrar a nadie.',
          pt: 'A notícia passa, e eles não tomam nota. P3, P4 e P2 seguem sem nomear ninguém.',
        },
      },
    },
    {
      label: {
        en: 'Name P8, and pass it on',
        es: 'Nombrar a P8 y pasarlo',
        pt: 'Nomear P8 e repassar',
      },
      outcome: {
        until: 7,
        caption: {
          en: 'One by one, they name P8 as leader, and pass the news on.',
          es: 'Uno a uno, nombran líder a P8 y pasan la noticia.',
          pt: 'Um a um, eles nomeiam P8 líder e repassam a notícia.',
        },
        earns: {
          name: 'follow',
          covers: ['elected-by-other'],
          text: {
            en: '{elected}, announced by another? Name its id as leader, and pass it on unchanged.',
            es: '¿{elected}, anunciado por otro? Nombra líder a su id y pásalo sin cambios.',
            pt: '{elected}, anunciado por outro? Nomeie o id dele líder e repasse sem mudanças.',
          },
        },
      },
    },
  ],
};

const THE_NEWS: StoryScene = {
  beats: [
    {
      until: 9,
      caption: {
        en: 'P8 learns that it has won, and takes the crown. Even the winner passes the news on.',
        es: 'P8 se entera de que ha ganado y toma la corona. Hasta el ganador pasa la noticia.',
        pt: 'P8 fica sabendo que venceu e pega a coroa. Até o vencedor repassa a notícia.',
      },
    },
    {
      until: 9,
      caption: {
        en: '{elected 8 by 5} is back with you, who announced it. What do you do?',
        es: '{elected 8 por 5} vuelve a ti, que lo anunciaste. ¿Qué haces?',
        pt: '{elected 8 por 5} chega de novo a você, que o anunciou. O que você faz?',
      },
    },
  ],
  choices: endingTheLap(10, wrong.neverEndsTheLap, {
    name: 'lap',
    covers: ['elected-by-you'],
    text: {
      en: '{elected}, announced by you? Do nothing: the lap is over.',
      es: '¿{elected}, anunciado por ti? No hagas nada: la vuelta ha terminado.',
      pt: '{elected}, anunciado por você? Não faça nada: a volta terminou.',
    },
  }),
};

const TWO_AT_ONCE: StoryScene = {
  beats: [
    {
      setUp: ringOf(rules, [8], ...starting([2, 5])),
      until: 0,
      caption: {
        en: 'Rewind: P8 is down, and you and P2 start at once. Now two tokens are on the ring.',
        es: 'Rebobinemos: P8 está caído, y P2 empieza a la vez que tú. Hay dos testigos en el anillo.',
        pt: 'Voltando: P8 está fora do ar, e você e P2 começam juntos. Há dois tokens no anel.',
      },
    },
    {
      until: 0,
      caption: {
        en: 'P2’s {election [2]} reaches you while your own list is still on its way. What do you do?',
        es: 'Te llega {election [2]} mientras tu propia lista sigue de camino. ¿Qué haces?',
        pt: 'Chega {election [2]} enquanto sua própria lista ainda está a caminho. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Drop it: one list is enough',
        es: 'Descartarla: basta con una',
        pt: 'Descartar: uma lista já é o bastante',
      },
      wrongRules: wrong.dropsOtherLists,
      outcome: {
        until: 3,
        ticket: 7,
        caption: {
          en: 'You drop P2’s list, and P2 drops yours. Neither gets home, so nobody leads.',
          es: 'Descartas la lista de P2, y P2 descarta la tuya. Ninguna vuelve a casa, y nadie lidera.',
          pt: 'Você descarta a lista de P2, e P2 descarta a sua. Nenhuma chega em casa, e ninguém lidera.',
        },
      },
    },
    {
      label: ADD_MY_ID,
      outcome: {
        until: 4,
        caption: {
          en: 'Both lists collect the same ids, so both announce you. It costs messages, and does no harm.',
          es: 'Las dos listas recogen los mismos ids, así que ambas te anuncian a ti. Cuesta mensajes, pero no hace daño.',
          pt: 'As duas listas recolhem os mesmos ids, então ambas anunciam você. Custa mensagens, mas não faz mal.',
        },
        earns: {
          name: 'several',
          covers: [],
          text: {
            en: 'Several tokens at once? Treat each by these rules. Never drop one.',
            es: '¿Varios testigos a la vez? Aplica estas reglas a cada uno. No descartes ninguno.',
            pt: 'Vários tokens ao mesmo tempo? Aplique estas regras a cada um. Não descarte nenhum.',
          },
        },
      },
    },
    {
      label: PASS_IT_ON,
      wrongRules: wrong.signsOnlyOneList,
      outcome: {
        until: 4,
        draws: ({ kind }) => kind === 'elected',
        caption: {
          en: 'P2’s list lacks your id. So P2 announces P4, while you announce yourself: the ring disagrees.',
          es: 'En la lista de P2 falta tu id. P2 anuncia a P4, y tú a ti: no hay acuerdo.',
          pt: 'Falta seu id na lista de P2. Ele anuncia P4, e você se anuncia: o anel discorda.',
        },
      },
    },
  ],
};

const ENDING: StoryScene = {
  beats: [
    {
      setUp: ringOf(rules, [8], { at: 0, start: 5 }, { at: 9, recover: 8 }),
      from: 8,
      until: 9,
      caption: {
        en: 'When P8 *recovers* from its crash, it knows of no leader. So it starts a list, like anyone else.',
        es: 'Cuando P8 *se recupera* de su caída, no conoce a ningún líder. Así que empieza una lista, como cualquiera.',
        pt: 'Quando P8 *se recupera* da falha, não conhece nenhum líder. Então começa uma lista, como qualquer um.',
      },
      earns: {
        name: 'start',
        covers: ['start'],
        text: {
          en: 'Leader needed, or just recovered? Send {election} to the next process, with a list of your id alone.',
          es: '¿Hace falta un líder, o te recuperas? Envía {election} al siguiente, con solo tu id en la lista.',
          pt: 'Falta um líder, ou você se recuperou? Envie {election} ao próximo, só com seu id na lista.',
        },
      },
    },
    {
      until: 15,
      draws: ({ kind }) => kind === 'election',
      caption: {
        en: 'This is Tanenbaum’s ring. In other books the token keeps no list, only the highest id, or *strength*, so far.',
        es: 'Es el anillo de Tanenbaum. En otros libros el testigo no lleva lista, solo el mayor id, o *fuerza*.',
        pt: 'É o anel de Tanenbaum. Em outros livros o token não leva lista, só o maior id, ou *força*.',
      },
    },
  ],
};

export const ANNOUNCING = [HEARING, THE_NEWS, TWO_AT_ONCE, ENDING];
