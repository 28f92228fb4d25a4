// Chang and Roberts: the token carries the highest id so far.
import type { StoryScene } from '../../../model/story';
import { ringChangRoberts as rules } from '../variants';
import { noticing, ringOf } from './opening';
import * as wrong from './wrong-rules';

export const PASS_IT_ON = {
  en: 'Pass it on unchanged',
  es: 'Pasarlo sin cambios',
  pt: 'Repassar sem mudar',
};

const SEND_MY_OWN = {
  en: 'Send my own id instead',
  es: 'Enviar mi id en su lugar',
  pt: 'Enviar meu id no lugar',
};

const STANDING = noticing(rules, wrong, {
  caption: {
    en: 'You *stand*: {election 5} says “the best so far is 5”. Such a travelling message is called a *token*.',
    es: 'Te *presentas*: {election 5} dice «el mejor hasta ahora es 5». Un mensaje así se llama *testigo*.',
    pt: 'Você se *candidata*: {election 5} diz “o melhor até agora é 5”. Uma mensagem assim se chama *token*.',
  },
  earns: {
    name: 'start',
    covers: ['start'],
    text: {
      en: 'Leader needed? Stand: send {election} with your own id to the next process.',
      es: '¿Hace falta un líder? Preséntate: envía {election} con tu id al siguiente proceso.',
      pt: 'Falta um líder? Candidate-se: envie {election} com seu id ao próximo processo.',
    },
  },
});

const HIGHER_ID: StoryScene = {
  beats: [
    {
      setUp: ringOf(rules, [], { at: 0, start: 8 }),
      until: 0,
      caption: {
        en: 'Rewind: this time the *previous* process stands first. {election 8} reaches you. What do you do?',
        es: 'Rebobinemos: esta vez se presenta primero el proceso *anterior*. Te llega {election 8}. ¿Qué haces?',
        pt: 'Voltando a fita: desta vez o processo *anterior* se candidata primeiro. Chega {election 8}. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: PASS_IT_ON,
      outcome: {
        until: 2,
        caption: {
          en: '8 beats your 5, so it is still the best so far. You pass it on, and so does P3.',
          es: 'El 8 gana a tu 5, así que sigue siendo el mejor. Lo pasas, y P3 también.',
          pt: 'O 8 vence o seu 5, então ainda é o melhor. Você o repassa, e P3 também.',
        },
        earns: {
          name: 'higher',
          covers: ['election-higher'],
          text: {
            en: '{election} with a higher id? Pass it on, unchanged.',
            es: '¿{election} con un id mayor? Pásala sin cambios.',
            pt: '{election} com um id maior? Repasse-a sem mudanças.',
          },
        },
      },
    },
    {
      label: SEND_MY_OWN,
      wrongRules: wrong.replacesAHigherId,
      outcome: {
        until: 5,
        ticket: 7,
        caption: {
          en: 'Everyone does the same, so each id is forgotten after one step. The token circles for ever.',
          es: 'Todos hacen lo mismo, y cada id se olvida tras un paso. El testigo gira para siempre.',
          pt: 'Todos fazem o mesmo, e cada id é esquecido após um passo. O token gira para sempre.',
        },
      },
    },
    {
      label: { en: 'Name P8, and stop', es: 'Nombrar a P8 y parar', pt: 'Nomear P8 e parar' },
      wrongRules: wrong.namesAHigherId,
      outcome: {
        until: 1,
        ticket: 7,
        spotlight: [8],
        caption: {
          en: 'The token stops with you. Nobody else hears of it, and P8 never learns that it is the highest.',
          es: 'El testigo se queda contigo. Nadie más se entera, y P8 nunca sabe que es el mayor.',
          pt: 'O token para em você. Ninguém mais fica sabendo, e P8 nunca descobre que é o maior.',
        },
      },
    },
  ],
};

const LOWER_ID: StoryScene = {
  beats: [
    {
      setUp: ringOf(rules, [8], { at: 0, start: 2 }),
      until: 0,
      caption: {
        en: 'Rewind: P8 has *crashed*, and the ring skips whoever is *down*. {election 2} reaches you. What do you do?',
        es: 'Rebobinemos: P8 *se cayó*, y el anillo salta a quien está *caído*. Te llega {election 2}. ¿Qué haces?',
        pt: 'Voltando: P8 *falhou*, e o anel pula quem está *fora do ar*. Chega {election 2}. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: PASS_IT_ON,
      wrongRules: wrong.passesALowerId,
      outcome: {
        until: 4,
        draws: ({ kind }) => kind === 'election',
        caption: {
          en: 'The 2 goes all the way round, unbeaten. P2, the lowest of all, takes the crown.',
          es: 'El 2 recorre todo el anillo sin rival. P2, el menor de todos, toma la corona.',
          pt: 'O 2 percorre o anel todo sem rival. P2, o menor de todos, pega a coroa.',
        },
      },
    },
    {
      label: SEND_MY_OWN,
      outcome: {
        from: 0,
        until: 1,
        caption: {
          en: 'Your 5 beats the 2, so you stand in its place. The token always carries the best id so far.',
          es: 'Tu 5 gana al 2, así que te presentas tú. El testigo siempre lleva el mejor id hasta ahora.',
          pt: 'Seu 5 vence o 2, então você se candidata. O token sempre leva o melhor id até agora.',
        },
        earns: {
          name: 'lower',
          covers: ['election-lower'],
          text: {
            en: '{election} with a lower id? Stand: send your own id instead.',
            es: '¿{election} con un id menor? Preséntate: envía tu id en su lugar.',
            pt: '{election} com um id menor? Candidate-se: envie seu id no lugar.',
          },
        },
      },
    },
    {
      label: {
        en: 'Drop it: P2 can never win',
        es: 'Descartarlo: P2 no puede ganar',
        pt: 'Descartar: P2 não pode vencer',
      },
      wrongRules: wrong.dropsALowerId,
      outcome: {
        until: 1,
        ticket: 7,
        caption: {
          en: 'That was the only token. The ring falls silent, with no leader.',
          es: 'Era el único testigo. El anillo queda en silencio y sin líder.',
          pt: 'Era o único token. O anel fica em silêncio, sem líder.',
        },
      },
    },
  ],
};

export const FINDING_THE_HIGHEST = [STANDING, HIGHER_ID, LOWER_ID];
