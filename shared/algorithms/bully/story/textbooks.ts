// The last scene, on what each textbook's Bully does differently.
import type { StoryScene } from '../../../model/story';
import { bullyCoulouris, bullyTanenbaum } from '../variants';
import { fiveWith } from './set-ups';

export const COMMON_FORM: StoryScene = {
  beats: [
    {
      setUp: { ...fiveWith([5], { at: 0, start: 4 }), timers: [4] },
      until: 0,
      caption: {
        en: 'One last case: P4 notices first. By your rules, even P4 asks the silent leader: it may only be slow.',
        es: 'Un último caso: lo nota P4. Con tus reglas, hasta P4 pregunta al líder callado, por si va lento.',
        pt: 'Último caso: P4 percebe primeiro. Pelas suas regras, até P4 pergunta ao líder calado, que pode estar só lento.',
      },
    },
    {
      until: 5,
      ticket: 9,
      caption: {
        en: 'P4 waits for its timer, and then announces, to the lower ids only. This is Bully’s common form.',
        es: 'P4 espera a su temporizador y se anuncia, solo a los ids menores. Es la forma común.',
        pt: 'P4 espera o temporizador e se anuncia, só aos ids menores. É a forma comum.',
      },
    },
  ],
};

export const COULOURIS: StoryScene = {
  beats: [
    {
      setUp: { ...fiveWith([5], { at: 0, start: 3 }), rules: bullyCoulouris, timers: [3] },
      until: 0,
      caption: {
        en: 'Coulouris’s book changes one thing: whoever notices the silence leaves out that leader. You ask only P4.',
        es: 'El libro de Coulouris cambia una cosa: quien nota el silencio omite a ese líder. Solo preguntas a P4.',
        pt: 'O livro de Coulouris muda uma coisa: quem nota o silêncio pula esse líder. Você só pergunta a P4.',
      },
      earns: {
        name: 'notice',
        covers: ['start'],
        text: {
          en: 'Leader needed? Hold an election: send {election} to every higher id. This once, leave out the silent leader.',
          es: '¿Hace falta un líder? Convoca una elección: envía {election} a los ids mayores. Solo esta vez, omite al líder callado.',
          pt: 'Falta um líder? Convoque uma eleição: envie {election} aos ids maiores. Só desta vez, pule o líder calado.',
        },
      },
    },
    {
      until: 1,
      timers: [4],
      caption: {
        en: 'P4 did not notice anything itself: it was asked. So its own election still includes P5.',
        es: 'P4 no notó nada por sí mismo: le preguntaron. Por eso su elección sí incluye a P5.',
        pt: 'P4 não notou nada sozinho: perguntaram a ele. Por isso a eleição dele ainda inclui P5.',
      },
    },
  ],
};

export const TANENBAUM: StoryScene = {
  beats: [
    {
      setUp: { ...fiveWith([5], { at: 0, recover: 5 }), rules: bullyTanenbaum, timers: [5] },
      until: 2,
      caption: {
        en: 'Tanenbaum’s book changes two things. First, even with nobody to ask, P5 sends nothing until its timer rings.',
        es: 'El libro de Tanenbaum cambia dos cosas. Primera: sin nadie a quien preguntar, P5 espera a su temporizador.',
        pt: 'O livro de Tanenbaum muda duas coisas. Primeira: mesmo sem a quem perguntar, P5 espera seu temporizador.',
      },
      earns: {
        name: 'recover',
        covers: ['recover', 'coordinator-lower'],
        text: {
          en: 'Recovered, or got {coordinator} from a lower id? Hold an election. With nobody to ask, wait for your timer.',
          es: '¿Te recuperas, o llega {coordinator} de un id menor? Convoca una elección. Sin nadie a quien preguntar, espera al temporizador.',
          pt: 'Recuperou-se, ou chegou {coordinator} de um id menor? Convoque uma eleição. Sem a quem perguntar, espere o temporizador.',
        },
      },
    },
    {
      setUp: { ...fiveWith([4, 5], { at: 0, start: 3 }), rules: bullyTanenbaum, timers: [3] },
      from: 3,
      until: 5,
      caption: {
        en: 'Second, a winner sends {coordinator} to everyone, higher ids too, in case one has recovered.',
        es: 'Segunda: quien gana envía {coordinator} a todos, también a los mayores, por si alguno se ha recuperado.',
        pt: 'Segunda: quem vence envia {coordinator} a todos, até aos maiores, caso algum tenha se recuperado.',
      },
      earns: {
        name: 'announce',
        covers: ['timeout-asking'],
        text: {
          en: 'Won? Name yourself as leader, and send {coordinator} to everyone else.',
          es: '¿Ganaste? Nómbrate líder y envía {coordinator} a todos los demás.',
          pt: 'Venceu? Nomeie-se líder e envie {coordinator} a todos os outros.',
        },
      },
    },
  ],
};
