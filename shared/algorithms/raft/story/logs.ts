// Who may win, and the two cases that are left: a return, and a tie.
import type { Localized } from '../../../model/language';
import type { Noted, SetUp, StoryScene } from '../../../model/story';
import type { RaftSettings } from '../settings';
import { fiveWith, only, terms, votes, yours } from './set-ups';
import * as wrong from './wrong-rules';

const LOGS: Record<number, number[]> = { 1: [1, 2], 2: [1, 1, 1], 3: [1, 2], 4: [1, 2], 5: [1] };

function logs({ id }: Noted): Localized[] {
  const log = `[${LOGS[id]?.join(', ')}]`;
  return [{ en: `log ${log}`, es: `registro ${log}`, pt: `log ${log}` }];
}

const WITH_LOGS: SetUp & Pick<RaftSettings, 'logs'> = {
  ...fiveWith({}, { at: 1, start: 2 }),
  logs: LOGS,
  notes: logs,
};

const LOG_BEHIND: StoryScene = {
  beats: [
    {
      setUp: WITH_LOGS,
      until: 0,
      caption: {
        en: 'Each process keeps a *log* of sales, noting each one’s term. Yours has one from term 1, one from 2.',
        es: 'Cada proceso lleva un *registro* con el mandato de cada venta. El tuyo tiene una del 1, otra del 2.',
        pt: 'Cada processo mantém um *log* com o mandato de cada venda. O seu tem uma do 1, outra do 2.',
      },
    },
    {
      until: 1,
      draws: yours,
      caption: {
        en: 'P2 asks for your vote in term 3, and your vote is free. Compare your logs. What do you do?',
        es: 'P2 te pide el voto en el mandato 3, y lo tienes libre. Compara los registros. ¿Qué haces?',
        pt: 'P2 pede seu voto no mandato 3, e ele está livre. Compare os logs. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Vote: its log is the longer',
        es: 'Votar: su registro es más largo',
        pt: 'Votar: o log dele é mais longo',
      },
      wrongRules: wrong.prefersTheLongerLog,
      outcome: {
        until: 3,
        ticket: 7,
        soldBefore: true,
        draws: ({ from, kind }) => from === 3 && kind === 'vote',
        caption: {
          en: 'P2 wins. But its log lacks the sale made in term 2, so it sells that ticket again.',
          es: 'Gana P2. Pero en su registro falta la venta del mandato 2, y vende esa entrada otra vez.',
          pt: 'P2 vence. Mas falta no log dele a venda do mandato 2, e ele vende esse ingresso de novo.',
        },
      },
    },
    {
      label: {
        en: 'Refuse: mine ends later',
        es: 'Rechazar: el mío acaba después',
        pt: 'Recusar: meu log termina depois',
      },
      outcome: {
        until: 2,
        draws: yours,
        caption: {
          en: 'P2’s log is *behind*: it ends in a lower term, so it missed a sale. Most refuse, and P2 loses.',
          es: 'El registro de P2 va *por detrás*: acaba en un mandato menor. La mayoría lo rechaza, y pierde.',
          pt: 'O log de P2 está *atrás*: termina num mandato menor. A maioria recusa, e P2 perde.',
        },
        earns: {
          name: 'log',
          covers: ['refuse-log'],
          text: {
            en: 'Its log ends in a lower term, or in the same but is shorter? Send {refuse}, not {vote}.',
            es: '¿Su registro acaba en un mandato menor, o en el mismo y es más corto? Envía {refuse}.',
            pt: 'O log dele termina num mandato menor, ou no mesmo e é mais curto? Envie {refuse}.',
          },
        },
      },
    },
  ],
};

const LOOSE_ENDS: StoryScene = {
  beats: [
    {
      setUp: fiveWith({}, { at: 0, start: 2 }, { at: 4, crash: 3 }, { at: 5, recover: 3 }),
      from: 3,
      until: 5,
      notes: terms,
      caption: {
        en: 'If you crash and then *recover*, you keep your term and your vote. You only listen for a {heartbeat}.',
        es: 'Si te caes y luego te *recuperas*, conservas tu mandato y tu voto. Solo esperas un {heartbeat}.',
        pt: 'Se você falha e depois se *recupera*, mantém seu mandato e seu voto. Só espera um {heartbeat}.',
      },
      earns: {
        name: 'recover',
        covers: ['recover'],
        text: {
          en: 'Recovered from a crash? Do nothing.',
          es: '¿Te recuperas de una caída? No hagas nada.',
          pt: 'Recuperou-se de uma falha? Não faça nada.',
        },
      },
    },
    {
      setUp: {
        ...fiveWith({ 2: [1, 8], 4: [1, 5, 9] }),
        down: [5],
        slowLinks: [{ from: 2, to: 3, delay: 2 }],
        draws: only('vote'),
        notes: votes,
      },
      from: 2,
      until: 3,
      hides: ['fields'],
      caption: {
        en: 'And if two stand at once, and tie? That is a *split vote*, and nobody wins the term.',
        es: '¿Y si dos se presentan a la vez y empatan? Es un *voto dividido*, y nadie gana ese mandato.',
        pt: 'E se dois concorrem juntos e empatam? É um *voto dividido*, e ninguém vence esse mandato.',
      },
    },
    {
      from: 5,
      until: 8,
      hides: ['fields'],
      timers: [2, 4],
      notes: undefined,
      ticket: 8,
      caption: {
        en: 'That is why timers are random: P4’s rings first, and it wins the next term. You have invented Raft’s election.',
        es: 'Por eso los temporizadores son aleatorios: vence antes el de P4, que gana el siguiente mandato. ¡Eso es Raft!',
        pt: 'Por isso os temporizadores são aleatórios: o de P4 dispara antes, e ele vence o mandato seguinte. Isso é Raft!',
      },
    },
  ],
};

export const LOGS_AND_TIES = [LOG_BEHIND, LOOSE_ENDS];
