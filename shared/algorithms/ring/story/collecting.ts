// Tanenbaum: the token collects every id, and its starter picks the highest.
import type { StoryScene } from '../../../model/story';
import { ringList as rules } from '../variants';
import { PASS_IT_ON } from './highest-id';
import { noticing, ringOf } from './opening';
import * as wrong from './wrong-list-rules';

export const ADD_MY_ID = {
  en: 'Add my id, and pass it on',
  es: 'Añadir mi id y pasarla',
  pt: 'Pôr meu id nela e repassar',
};

const STARTING = noticing(rules, wrong, {
  caption: {
    en: '{election [5]} carries a *list* of ids: so far, only yours. Such a travelling message is called a *token*.',
    es: '{election [5]} lleva una *lista* de ids: por ahora, solo el tuyo. Un mensaje así se llama *testigo*.',
    pt: '{election [5]} leva uma *lista* de ids: por ora, só o seu. Uma mensagem assim se chama *token*.',
  },
  earns: {
    name: 'start',
    covers: ['start'],
    text: {
      en: 'Leader needed? Send {election} to the next process, with a list of your id alone.',
      es: '¿Hace falta un líder? Envía {election} al siguiente proceso, con solo tu id en la lista.',
      pt: 'Falta um líder? Envie {election} ao próximo processo, só com seu id na lista.',
    },
  },
});

const ANOTHERS_LIST: StoryScene = {
  beats: [
    {
      setUp: ringOf(rules, [8], { at: 0, start: 2 }),
      until: 0,
      caption: {
        en: 'Rewind: P8 has *crashed*, and the ring skips whoever is *down*. P2’s {election [2]} reaches you. What now?',
        es: 'Rebobinemos: P8 *se cayó*, y el anillo salta a quien está *caído*. Te llega {election [2]}. ¿Qué haces?',
        pt: 'Voltando: P8 *falhou*, e o anel pula quem está *fora do ar*. Chega {election [2]}. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: ADD_MY_ID,
      outcome: {
        from: 0,
        until: 3,
        caption: {
          en: 'Everyone adds its id at the end. Once round the ring, the list holds all who are alive.',
          es: 'Cada uno añade su id al final. Tras recorrer el anillo, la lista tiene a todos los vivos.',
          pt: 'Cada um põe seu id no fim. Depois de percorrer o anel, a lista tem todos os vivos.',
        },
        earns: {
          name: 'add',
          covers: ['list-new'],
          text: {
            en: '{election} without your id? Add your id to the end of its list, and pass it on.',
            es: '¿{election} sin tu id? Añade tu id al final de la lista y pásala.',
            pt: '{election} sem seu id? Acrescente seu id ao fim da lista e repasse.',
          },
        },
      },
    },
    {
      label: {
        en: 'Start my own list: 5 beats 2',
        es: 'Empezar mi lista: 5 gana a 2',
        pt: 'Começar minha lista: 5 vence 2',
      },
      wrongRules: wrong.startsAnotherList,
      outcome: {
        until: 5,
        ticket: 7,
        caption: {
          en: 'Everyone starts a list of its own, so no list ever gets home. The token circles for ever.',
          es: 'Cada uno empieza su propia lista, y ninguna vuelve a casa. El testigo gira para siempre.',
          pt: 'Cada um começa sua própria lista, e nenhuma chega em casa. O token gira para sempre.',
        },
      },
    },
    {
      label: PASS_IT_ON,
      wrongRules: wrong.addsNothing,
      outcome: {
        until: 4,
        draws: ({ kind }) => kind === 'election',
        caption: {
          en: 'The list gets home with only 2 on it. P2, the lowest of all, takes the crown.',
          es: 'La lista vuelve a casa solo con el 2. P2, el menor de todos, toma la corona.',
          pt: 'A lista chega em casa só com o 2. P2, o menor de todos, pega a coroa.',
        },
      },
    },
  ],
};

const OWN_LIST: StoryScene = {
  beats: [
    {
      setUp: ringOf(rules, [], { at: 0, start: 5 }),
      until: 4,
      caption: {
        en: 'Rewind: all are alive, and you start. The *previous* process brings your list back: {election [5, 3, 4, 2, 8]}. What now?',
        es: 'Rebobinemos: todos viven y empiezas tú. El proceso *anterior* te devuelve tu lista: {election [5, 3, 4, 2, 8]}. ¿Qué haces?',
        pt: 'Voltando: todos estão vivos, e você começa. O processo *anterior* devolve sua lista: {election [5, 3, 4, 2, 8]}. E agora?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Take the crown: my list got home',
        es: 'Tomar la corona: mi lista ha vuelto',
        pt: 'Pegar a coroa: minha lista retornou',
      },
      wrongRules: wrong.crownsTheStarter,
      outcome: {
        until: 5,
        spotlight: [8],
        caption: {
          en: 'You lead only because you started. But P8 is alive, and higher: the wrong process leads.',
          es: 'Lideras solo por haber empezado. Pero P8 vive y es mayor: lidera quien no debe.',
          pt: 'Você lidera só porque começou. Mas P8 está vivo e é maior: lidera o processo errado.',
        },
      },
    },
    {
      label: {
        en: 'Name P8, and tell the next',
        es: 'Nombrar a P8 y avisar al siguiente',
        pt: 'Nomear P8 e avisar o próximo',
      },
      outcome: {
        until: 5,
        caption: {
          en: '8 is the highest on the list. {elected 8 by 5} says “P8 has won, *announced* by P5”.',
          es: 'El 8 es el mayor de la lista. {elected 8 por 5} dice «ha ganado P8, *anunciado* por P5».',
          pt: 'O 8 é o maior da lista. {elected 8 por 5} diz “P8 venceu, *anunciado* por P5”.',
        },
        earns: {
          name: 'back',
          covers: ['list-back'],
          text: {
            en: '{election} with your id on it? Name its highest id, and send {elected} with that, announced by you.',
            es: '¿{election} con tu id? Nombra al mayor de la lista y envía {elected} con él, anunciado por ti.',
            pt: '{election} com seu id? Nomeie o maior da lista e envie {elected} com ele, anunciado por você.',
          },
        },
      },
    },
    {
      label: { en: 'Name P8, and stop', es: 'Nombrar a P8 y parar', pt: 'Nomear P8 e parar' },
      wrongRules: wrong.tellsNobody,
      outcome: {
        until: 5,
        ticket: 7,
        spotlight: [8],
        caption: {
          en: 'Only you know the result. Even P8 has not heard that it won, so nobody wears the crown.',
          es: 'Solo tú conoces el resultado. Ni P8 sabe que ha ganado, así que nadie lleva la corona.',
          pt: 'Só você sabe o resultado. Nem P8 soube que venceu, então ninguém usa a coroa.',
        },
      },
    },
  ],
};

export const COLLECTING = [STARTING, ANOTHERS_LIST, OWN_LIST];
