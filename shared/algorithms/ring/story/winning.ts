// Chang and Roberts: telling the ring who won, and what happens when several stand.
import type { Look, StoryScene } from '../../../model/story';
import { starting } from '../../../model/scenario';
import { RING_PHRASES } from '../text';
import { ring as simpleRing, ringChangRoberts as rules } from '../variants';
import { PASS_IT_ON } from './highest-id';
import { endingTheLap, PROCESSES, ringOf } from './opening';
import * as wrong from './wrong-rules';

const participants: Look['notes'] = ({ states = [] }) =>
  states.flatMap((state) => (state === 'participant' && RING_PHRASES[state]) || []);

const OWN_ID: StoryScene = {
  beats: [
    {
      from: 1,
      until: 4,
      caption: {
        en: 'Your {election 5} goes all the way round, and comes back to you. What do you do?',
        es: 'Tu {election 5} recorre todo el anillo y vuelve a ti. ¿Qué haces?',
        pt: 'Sua {election 5} percorre o anel todo e chega de novo a você. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: PASS_IT_ON,
      wrongRules: wrong.passesItsOwnId,
      outcome: {
        until: 9,
        ticket: 7,
        caption: {
          en: 'Nobody can beat it, so nobody stops it. It circles for ever, and nobody leads.',
          es: 'Nadie puede ganarle, así que nadie lo para. Gira para siempre, y nadie lidera.',
          pt: 'Ninguém o vence, então ninguém o para. Ele gira para sempre, e ninguém lidera.',
        },
      },
    },
    {
      label: {
        en: 'Take the crown, and start selling',
        es: 'Tomar la corona y empezar a vender',
        pt: 'Pegar a coroa e começar a vender',
      },
      wrongRules: wrong.winsQuietly,
      outcome: {
        until: 5,
        spotlight: [2, 3, 4],
        caption: {
          en: 'Only you know. The others saw a 5 go by, but can’t tell whether it won. They name nobody.',
          es: 'Solo tú lo sabes. Los demás vieron pasar un 5, pero no saben si ganó. No nombran a nadie.',
          pt: 'Só você sabe. Os outros viram um 5 passar, mas não sabem se venceu. Não nomeiam ninguém.',
        },
      },
    },
    {
      label: {
        en: 'Take the crown, and say so',
        es: 'Tomar la corona y avisar',
        pt: 'Pegar a coroa e avisar',
      },
      outcome: {
        until: 5,
        caption: {
          en: 'Nobody replaced your id, so nobody alive is higher. {elected 5} says “P5 has won”.',
          es: 'Nadie cambió tu id, así que no vive nadie mayor. {elected 5} dice «ha ganado P5».',
          pt: 'Ninguém trocou seu id, então não há ninguém maior vivo. {elected 5} diz “P5 venceu”.',
        },
        earns: {
          name: 'own',
          covers: ['election-own'],
          text: {
            en: '{election} with your own id? Name yourself as leader, and send {elected} with your id.',
            es: '¿{election} con tu propio id? Nómbrate líder y envía {elected} con tu id.',
            pt: '{election} com seu próprio id? Nomeie-se líder e envie {elected} com seu id.',
          },
        },
      },
    },
  ],
};

const THE_NEWS: StoryScene = {
  beats: [
    {
      from: 5,
      until: 7,
      caption: {
        en: 'One by one, the others name you as leader, and pass the news on.',
        es: 'Uno a uno, los demás te nombran líder y pasan la noticia.',
        pt: 'Um a um, os outros nomeiam você líder e repassam a notícia.',
      },
      earns: {
        name: 'follow',
        covers: ['elected-other'],
        text: {
          en: '{elected} with another id? Name that id as leader, and pass it on.',
          es: '¿{elected} con otro id? Nombra líder a ese id y pásalo.',
          pt: '{elected} com outro id? Nomeie esse id líder e repasse.',
        },
      },
    },
    {
      until: 8,
      caption: {
        en: 'Your {elected 5} comes back to you. What do you do?',
        es: 'Tu {elected 5} vuelve a ti. ¿Qué haces?',
        pt: 'Seu {elected 5} chega de novo a você. O que você faz?',
      },
    },
  ],
  choices: endingTheLap(9, wrong.neverEndsTheLap, {
    name: 'lap',
    covers: ['elected-own'],
    text: {
      en: '{elected} with your own id? Do nothing: the lap is over.',
      es: '¿{elected} con tu propio id? No hagas nada: la vuelta ha terminado.',
      pt: '{elected} com seu próprio id? Não faça nada: a volta terminou.',
    },
  }),
};

const TWO_AT_ONCE: StoryScene = {
  beats: [
    {
      setUp: { ...ringOf(rules, [8], ...starting([2, 5])), notes: participants },
      until: 0,
      caption: {
        en: 'Rewind: you and P2 stand at once. From sending {election} until sending {elected}, a process is a *participant*.',
        es: 'Rebobinemos: P2 se presenta a la vez que tú. Desde que envías {election} hasta que envías {elected}, eres *participante*.',
        pt: 'Voltando: você e P2 se candidatam juntos. Desde que envia {election} até enviar {elected}, um processo é *participante*.',
      },
    },
    {
      until: 0,
      caption: {
        en: '{election 2} reaches you again, but this time you are already a participant. What do you do?',
        es: 'Otra vez te llega {election 2}, pero ahora ya eres participante. ¿Qué haces?',
        pt: 'De novo chega {election 2}, mas agora você já é participante. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Send my own id, as before',
        es: 'Enviar mi id, como antes',
        pt: 'Enviar meu id, como antes',
      },
      wrongRules: simpleRing,
      outcome: {
        until: 1,
        caption: {
          en: 'Now two tokens carry your id. You will win twice, at the cost of two needless laps.',
          es: 'Ahora dos testigos llevan tu id. Ganarás dos veces, a costa de dos vueltas inútiles.',
          pt: 'Agora dois tokens levam seu id. Você vai vencer duas vezes, ao custo de duas voltas inúteis.',
        },
      },
    },
    {
      label: {
        en: 'Drop it: P2 can never win',
        es: 'Descartarlo: P2 no puede ganar',
        pt: 'Descartar: P2 não pode vencer',
      },
      outcome: {
        until: 1,
        caption: {
          en: 'This time dropping it is safe: your own, better token is already on its way.',
          es: 'Esta vez descartarlo es seguro: tu propio testigo, que es mejor, ya va de camino.',
          pt: 'Desta vez descartar é seguro: seu próprio token, que é melhor, já está a caminho.',
        },
        earns: {
          name: 'participant',
          covers: ['election-lower-participant', 'start-participant'],
          text: {
            en: 'Already a participant? Wherever a rule says “Stand”, do nothing. Still pass on higher ids.',
            es: '¿Ya eres participante? Donde una regla diga «Preséntate», no hagas nada. Los ids mayores sí se pasan.',
            pt: 'Já é participante? Onde uma regra disser “Candidate-se”, não faça nada. Ids maiores ainda são repassados.',
          },
        },
      },
    },
    {
      label: PASS_IT_ON,
      wrongRules: wrong.passesALowerId,
      outcome: {
        until: 4,
        ticket: 7,
        notes: undefined,
        draws: ({ kind }) => kind === 'election',
        caption: {
          en: 'Both tokens get home, so you and P2 both take the crown. Ticket 7 is sold twice.',
          es: 'Los dos testigos vuelven a casa: P2 toma la corona, y tú también. La entrada 7 se vende dos veces.',
          pt: 'Os dois tokens chegam em casa: você e P2 pegam a coroa. O ingresso 7 é vendido duas vezes.',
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
        en: 'When P8 *recovers* from its crash, it knows of no leader. So it stands, like anyone else.',
        es: 'Cuando P8 *se recupera* de su caída, no conoce a ningún líder. Así que se presenta, como cualquiera.',
        pt: 'Quando P8 *se recupera* da falha, não conhece nenhum líder. Então se candidata, como qualquer um.',
      },
      earns: {
        name: 'start',
        covers: ['start'],
        text: {
          en: 'Leader needed, or just recovered? Stand: send {election} with your own id to the next process.',
          es: '¿Hace falta un líder, o te recuperas? Preséntate: envía {election} con tu id al siguiente proceso.',
          pt: 'Falta um líder, ou você se recuperou? Candidate-se: envie {election} com seu id ao próximo processo.',
        },
      },
    },
    {
      setUp: ringOf(rules, [], ...starting(PROCESSES)),
      until: 5,
      draws: ({ kind }) => kind === 'election',
      caption: {
        en: 'This is *Chang–Roberts*, as in Coulouris’s book. Even if all stand, only the highest id, or *strength*, gets home.',
        es: 'Es *Chang–Roberts*, como en Coulouris. Aunque todos se presenten, solo vuelve el mayor id, o *fuerza*.',
        pt: 'É o *Chang–Roberts*, como no Coulouris. Mesmo que todos se candidatem, só retorna o maior id, ou *força*.',
      },
    },
  ],
};

export const WINNING = [OWN_ID, THE_NEWS, TWO_AT_ONCE, ENDING];
