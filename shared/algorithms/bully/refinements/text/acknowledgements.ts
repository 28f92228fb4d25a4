import type { Algorithm, Rule } from '../../../../model/algorithm';
import { ruleList } from '../../../../model/algorithm';
import type { Localized } from '../../../../model/language';
import { localize } from '../../../../model/language';
import type { RefinementText } from './refinement-text';

const RULES: Record<string, Rule> = {
  acknowledged: {
    when: { en: 'An Ack', es: 'Un Acuse', pt: 'Uma Confirmação' },
    then: {
      en: 'Stop resending the message that it acknowledges.',
      es: 'Deja de reenviar el mensaje que confirma.',
      pt: 'Pare de reenviar a mensagem que ela confirma.',
    },
  },
  redelivered: {
    when: {
      en: 'A message that you have already handled',
      es: 'Un mensaje que ya atendiste',
      pt: 'Uma mensagem que você já tratou',
    },
    then: {
      en: 'Your Ack may have been lost: send it again, and nothing more.',
      es: 'Tu Acuse pudo perderse: envíalo otra vez y nada más.',
      pt: 'Sua Confirmação pode ter se perdido: envie-a de novo e nada mais.',
    },
  },
  resend: {
    when: {
      en: 'A round trip has passed, and an Ack is missing',
      es: 'Pasó un viaje de ida y vuelta y falta un Acuse',
      pt: 'Passou o tempo de ida e volta e falta uma Confirmação',
    },
    then: {
      en: 'Send the unacknowledged messages again.',
      es: 'Reenvía los mensajes sin confirmar.',
      pt: 'Reenvie as mensagens não confirmadas.',
    },
  },
  'give-up': {
    when: {
      en: 'The last resend also went unacknowledged',
      es: 'El último reenvío tampoco se confirmó',
      pt: 'O último reenvio também ficou sem confirmação',
    },
    then: {
      en: 'Give up: the receiver is probably down.',
      es: 'Desiste: el receptor probablemente está caído.',
      pt: 'Desista: o destinatário provavelmente caiu.',
    },
  },
};

const ACKNOWLEDGE: Localized = {
  en: 'Acknowledge it. Apart from that:',
  es: 'Envía un Acuse. Aparte de eso:',
  pt: 'Envie uma Confirmação. Fora isso:',
};

/** The name of a wrapped rule when it answers a message, which is then acknowledged too. */
export function acknowledging(rule: string): string {
  return `${rule}+ack`;
}

export function acknowledgementsText(base: Pick<Algorithm, 'rules'>): RefinementText {
  const wrapped = ruleList(base).map(([name, rule]): [string, Rule] => {
    const then = localize((language) => `${ACKNOWLEDGE[language]} ${rule.then[language]}`);
    return [acknowledging(name), { ...rule, then }];
  });
  return {
    label: { en: 'acknowledgements', es: 'acuses de recibo', pt: 'confirmações' },
    summary: {
      en: 'Every message is acknowledged, and is resent until it is.',
      es: 'Cada mensaje se confirma, y se reenvía hasta que llega el acuse.',
      pt: 'Toda mensagem é confirmada, e é reenviada até que isso aconteça.',
    },
    kinds: [
      {
        name: 'ack',
        label: { en: 'Ack', es: 'Acuse', pt: 'Confirmação' },
        role: 'upkeep',
        fields: [],
      },
    ],
    rules: { ...Object.fromEntries(wrapped), ...RULES },
  };
}
