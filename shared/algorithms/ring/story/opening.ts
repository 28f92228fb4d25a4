// What the tellings for both rings share.
import type { Algorithm } from '../../../model/algorithm';
import type { ScenarioEvent } from '../../../model/scenario';
import type { Beat, SetUp, StoryChoice, StoryScene } from '../../../model/story';

/** Clockwise. You are P5: the highest comes just before you, and without it you are the highest. */
export const PROCESSES = [2, 8, 5, 3, 4];

export function ringOf(rules: Algorithm, down: number[], ...events: ScenarioEvent[]): SetUp {
  return { rules, processes: PROCESSES, you: 5, down, events };
}

export function theRing(rules: Algorithm): StoryScene {
  return {
    beats: [
      {
        setUp: { ...ringOf(rules, [], { at: 1, start: 8 }), you: undefined },
        until: 0,
        ticket: 6,
        caption: {
          en: 'Five servers, or *processes*, sell tickets. They form a *ring*: each sends only to the *next*, clockwise.',
          es: 'Cinco servidores, o *procesos*, venden entradas. Forman un *anillo*: cada uno solo envía al *siguiente*, en sentido horario.',
          pt: 'Cinco servidores, ou *processos*, vendem ingressos. Formam um *anel*: cada um só envia ao *próximo*, em sentido horário.',
        },
      },
      {
        from: 11,
        until: 11,
        ticket: 6,
        caption: {
          en: 'One *leader*, with the *crown*, must decide each sale: the highest number, or *id*. The others *name* it: *★8*.',
          es: 'Un solo *líder*, con *corona*, decide cada venta: el mayor número, o *id*. Los demás lo *nombran*: *★8*.',
          pt: 'Um só *líder*, com *coroa*, decide cada venda: o maior número, ou *id*. Os outros o *nomeiam*: *★8*.',
        },
        earns: {
          name: 'goal',
          covers: [],
          text: {
            en: 'Who leads? The highest id that is alive.',
            es: '¿Quién lidera? El mayor id que esté vivo.',
            pt: 'Quem lidera? O maior id que estiver vivo.',
          },
        },
      },
    ],
  };
}

export function noticing(
  rules: Algorithm,
  wrong: { crownsItself: Algorithm; waitsForAnother: Algorithm },
  told: Pick<Beat, 'caption' | 'earns'>,
): StoryScene {
  return {
    beats: [
      {
        setUp: ringOf(rules, [], { at: 1, start: 5 }, { at: 2, start: 4 }),
        until: 0,
        hides: ['ids'],
        caption: {
          en: 'Rewind: nobody leads. You are P5, and know no other id. What do you do? Everyone copies your rule.',
          es: 'Rebobinemos: no hay líder. Eres P5 y no conoces otro id. ¿Qué haces? Todos copiarán tu regla.',
          pt: 'Voltando: não há líder. Você é P5 e não conhece outro id. O que faz? Todos copiarão sua regra.',
        },
      },
    ],
    choices: [
      {
        label: { en: 'Take the crown', es: 'Tomar la corona', pt: 'Pegar a coroa' },
        wrongRules: wrong.crownsItself,
        outcome: {
          until: 2,
          ticket: 7,
          caption: {
            en: 'You take the crown, and P4 does the same. Ticket 7 is sold twice.',
            es: 'Tomas la corona, y P4 hace lo mismo. La entrada 7 se vende dos veces.',
            pt: 'Você pega a coroa, e P4 faz o mesmo. O ingresso 7 é vendido duas vezes.',
          },
        },
      },
      {
        label: {
          en: 'Wait for the highest to speak',
          es: 'Esperar a que hable el mayor',
          pt: 'Esperar que o maior se manifeste',
        },
        wrongRules: wrong.waitsForAnother,
        outcome: {
          from: 2,
          until: 2,
          ticket: 7,
          caption: {
            en: 'P8 can’t know that it is the highest, so it would wait too. Nobody ever speaks.',
            es: 'P8 no puede saber que es el mayor, así que también esperaría. Nadie habla nunca.',
            pt: 'P8 não tem como saber que é o maior, então também esperaria. Ninguém nunca fala.',
          },
        },
      },
      {
        label: {
          en: 'Send my id to the next',
          es: 'Enviar mi id al siguiente',
          pt: 'Enviar meu id ao próximo',
        },
        outcome: { until: 1, hides: ['ids'], ...told },
      },
    ],
  };
}

/** The announcement is back at you, who sent it, at `tick`. */
export function endingTheLap(
  tick: number,
  neverEndsTheLap: Algorithm,
  earns: Beat['earns'],
): StoryChoice[] {
  return [
    {
      label: { en: 'Do nothing more', es: 'No hacer nada más', pt: 'Não fazer mais nada' },
      outcome: {
        until: tick,
        ticket: 7,
        caption: {
          en: 'It has done a whole *lap*, so everyone has heard. The election is over, and sales go on.',
          es: 'Ha dado una *vuelta* entera, así que todos lo saben. La elección termina y las ventas siguen.',
          pt: 'Ele deu uma *volta* inteira, então todos já sabem. A eleição termina, e as vendas seguem.',
        },
        earns,
      },
    },
    {
      label: {
        en: 'Pass it on, like everyone else',
        es: 'Pasarlo, como todos',
        pt: 'Repassar, como todos os outros',
      },
      wrongRules: neverEndsTheLap,
      outcome: {
        until: tick + 7,
        caption: {
          en: 'If nobody stops it, the same news goes round, and round, for ever.',
          es: 'Si nadie lo para, la misma noticia gira y gira para siempre.',
          pt: 'Se ninguém o parar, a mesma notícia gira e gira para sempre.',
        },
      },
    },
  ];
}
