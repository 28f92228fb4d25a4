import type { Rule } from '../../model/algorithm';
import { NOT_SCORED, SEND_NOTHING } from '../common';
import type { EchoRule } from './rules';

export const RULE_CARD: Record<EchoRule, Rule> = {
  start: {
    when: {
      en: 'You notice that a leader is needed, or you recover, and are in no wave',
      es: 'Notas que hace falta un líder, o te recuperas, y no estás en ninguna ola',
      pt: 'Você nota que falta um líder, ou se recupera, e não está em nenhuma onda',
    },
    then: {
      en: 'Send Wave with your id to every neighbour.',
      es: 'Envía Ola con tu id a todos los vecinos.',
      pt: 'Envie Onda com seu id a todos os vizinhos.',
    },
  },
  'start-in-wave': {
    when: {
      en: 'You notice that a leader is needed, and are in a wave',
      es: 'Notas que hace falta un líder, y ya estás en una ola',
      pt: 'Você nota que falta um líder, e já está em uma onda',
    },
    then: SEND_NOTHING,
  },
  join: {
    when: {
      en: 'Your first Wave, or one higher than yours',
      es: 'Tu primera Ola, o una mayor que la tuya',
      pt: 'Sua primeira Onda, ou uma maior que a sua',
    },
    then: {
      en: 'Join it: the sender is your parent. Pass it on to every other neighbour.',
      es: 'Únete a ella: el remitente es tu padre. Pásala a todos los demás vecinos.',
      pt: 'Junte-se a ela: o remetente é seu pai. Repasse-a a todos os outros vizinhos.',
    },
  },
  'join-as-leaf': {
    when: {
      en: 'Your first Wave, or a higher one, from your only neighbour',
      es: 'Tu primera Ola, o una mayor, de tu único vecino',
      pt: 'Sua primeira Onda, ou uma maior, do seu único vizinho',
    },
    then: {
      en: 'Join it, and send it straight back.',
      es: 'Únete a ella y devuélvela enseguida.',
      pt: 'Junte-se a ela e devolva-a na hora.',
    },
  },
  'wave-lower': {
    when: { en: 'Wave lower than yours', es: 'Ola menor que la tuya', pt: 'Onda menor que a sua' },
    then: {
      en: 'Send nothing: it dies out.',
      es: 'No envíes nada: se extingue.',
      pt: 'Não envie nada: ela se extingue.',
    },
  },
  note: {
    when: {
      en: 'Your Wave, and another neighbour is still to be heard',
      es: 'Tu Ola, y aún falta oír a otro vecino',
      pt: 'Sua Onda, e ainda falta ouvir outro vizinho',
    },
    then: SEND_NOTHING,
  },
  echo: {
    when: {
      en: 'Your Wave from the last neighbour, and you have a parent',
      es: 'Tu Ola del último vecino, y tienes padre',
      pt: 'Sua Onda do último vizinho, e você tem pai',
    },
    then: {
      en: 'Send the Wave to your parent.',
      es: 'Envía la Ola a tu padre.',
      pt: 'Envie a Onda ao seu pai.',
    },
  },
  win: {
    when: {
      en: 'Your Wave from the last neighbour, and you began it',
      es: 'Tu Ola del último vecino, y la empezaste tú',
      pt: 'Sua Onda do último vizinho, e foi você quem a começou',
    },
    then: {
      en: 'Name yourself as leader, and send Elected with your id to every neighbour.',
      es: 'Nómbrate líder y envía Elegido con tu id a todos los vecinos.',
      pt: 'Nomeie a si mesmo como líder e envie Eleito com seu id a todos os vizinhos.',
    },
  },
  'wave-repeated': {
    when: {
      en: 'Your Wave, from a neighbour already heard',
      es: 'Tu Ola, de un vecino al que ya oíste',
      pt: 'Sua Onda, de um vizinho já ouvido',
    },
    then: NOT_SCORED,
    unscored: true,
  },
  elected: {
    when: {
      en: 'Elected, and you don’t know the result yet',
      es: 'Elegido, y aún no conoces el resultado',
      pt: 'Eleito, e você ainda não sabe o resultado',
    },
    then: {
      en: 'Name its id as leader, and pass it on to every other neighbour.',
      es: 'Nombra líder a su id y pásalo a todos los demás vecinos.',
      pt: 'Nomeie o id dele como líder e repasse-o a todos os outros vizinhos.',
    },
  },
  'elected-known': {
    when: {
      en: 'Elected, and you know the result',
      es: 'Elegido, y ya conoces el resultado',
      pt: 'Eleito, e você já sabe o resultado',
    },
    then: SEND_NOTHING,
  },
};
