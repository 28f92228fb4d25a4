import type { Rule } from '../../model/algorithm';
import { NOT_SCORED, SEND_NOTHING } from '../common';
import type { RaftRule } from './rules';

export const RULE_CARD: Record<RaftRule, Rule> = {
  stand: {
    when: {
      en: 'Your timer rings, or you notice that a leader is needed, and you don’t lead',
      es: 'Vence tu temporizador, o notas que hace falta un líder, y no lideras',
      pt: 'Seu temporizador dispara, ou você nota que falta um líder, e você não lidera',
    },
    then: {
      en: 'Stand: send RequestVote to everyone, with your term plus one, and name nobody. You vote for yourself.',
      es: 'Preséntate: envía PedirVoto a todos, con tu mandato más uno, y no nombres a nadie. Te votas a ti.',
      pt: 'Candidate-se: envie PedirVoto a todos, com seu mandato mais um, e não nomeie ninguém. Você vota em si.',
    },
  },
  'start-leader': {
    when: {
      en: 'You notice that a leader is needed, and you lead',
      es: 'Notas que hace falta un líder, y lideras tú',
      pt: 'Você nota que falta um líder, e quem lidera é você',
    },
    then: SEND_NOTHING,
  },
  recover: {
    when: {
      en: 'You recover from a crash',
      es: 'Te recuperas de una caída',
      pt: 'Você se recupera de uma falha',
    },
    then: {
      en: 'Send nothing. You keep your term and your vote, and listen.',
      es: 'No envíes nada. Conservas tu mandato y tu voto, y escuchas.',
      pt: 'Não envie nada. Você mantém seu mandato e seu voto, e escuta.',
    },
  },
  grant: {
    when: {
      en: 'RequestVote of your term or higher; your vote in that term is free, and its log is not behind yours',
      es: 'PedirVoto de tu mandato o de uno mayor; tu voto en ese mandato está libre y su registro no va por detrás del tuyo',
      pt: 'PedirVoto do seu mandato ou maior; seu voto nesse mandato está livre e o log dele não está atrás do seu',
    },
    then: {
      en: 'Send it Vote with its term. If that is higher than yours, name nobody.',
      es: 'Envíale Voto con su mandato. Si es mayor que el tuyo, no nombres a nadie.',
      pt: 'Envie Voto a ele com o mandato dele. Se for maior que o seu, não nomeie ninguém.',
    },
  },
  'refuse-old': {
    when: {
      en: 'RequestVote of a lower term',
      es: 'PedirVoto de un mandato menor',
      pt: 'PedirVoto de um mandato menor',
    },
    then: {
      en: 'Send it Refuse with your term.',
      es: 'Envíale Rechazo con tu mandato.',
      pt: 'Envie Recusa a ele com seu mandato.',
    },
  },
  'refuse-voted': {
    when: {
      en: 'RequestVote of your term, and you have voted for another',
      es: 'PedirVoto de tu mandato, y ya has votado a otro',
      pt: 'PedirVoto do seu mandato, e você já votou em outro',
    },
    then: {
      en: 'Send it Refuse with your term.',
      es: 'Envíale Rechazo con tu mandato.',
      pt: 'Envie Recusa a ele com seu mandato.',
    },
  },
  'refuse-log': {
    when: {
      en: 'RequestVote of your term or higher, and its log is behind yours',
      es: 'PedirVoto de tu mandato o de uno mayor, y su registro va por detrás del tuyo',
      pt: 'PedirVoto do seu mandato ou maior, e o log dele está atrás do seu',
    },
    then: {
      en: 'Send it Refuse with its term. If that is higher than yours, name nobody.',
      es: 'Envíale Rechazo con su mandato. Si es mayor que el tuyo, no nombres a nadie.',
      pt: 'Envie Recusa a ele com o mandato dele. Se for maior que o seu, não nomeie ninguém.',
    },
  },
  vote: {
    when: {
      en: 'Vote of your term, as a candidate, and still no majority',
      es: 'Voto de tu mandato, siendo candidato, y aún sin mayoría',
      pt: 'Voto do seu mandato, sendo candidato, e ainda sem maioria',
    },
    then: {
      en: 'Send nothing. The vote is counted.',
      es: 'No envíes nada. El voto se cuenta.',
      pt: 'Não envie nada. O voto é contado.',
    },
  },
  majority: {
    when: {
      en: 'The Vote that gives you a majority',
      es: 'El Voto que te da la mayoría',
      pt: 'O Voto que lhe dá a maioria',
    },
    then: {
      en: 'Name yourself as leader, and send Heartbeat with your term to everyone.',
      es: 'Nómbrate líder y envía Latido con tu mandato a todos.',
      pt: 'Nomeie a si mesmo como líder e envie Batimento com seu mandato a todos.',
    },
  },
  'step-down': {
    when: {
      en: 'Vote or Refuse of a higher term',
      es: 'Voto o Rechazo de un mandato mayor',
      pt: 'Voto ou Recusa de um mandato maior',
    },
    then: {
      en: 'Name nobody, and send nothing. You are a follower in that term.',
      es: 'No nombres a nadie ni envíes nada. Eres seguidor en ese mandato.',
      pt: 'Não nomeie ninguém nem envie nada. Você é seguidor nesse mandato.',
    },
  },
  ignore: {
    when: {
      en: 'Any other Vote or Refuse',
      es: 'Cualquier otro Voto o Rechazo',
      pt: 'Qualquer outro Voto ou Recusa',
    },
    then: SEND_NOTHING,
  },
  follow: {
    when: {
      en: 'Heartbeat of your term or higher, from a new leader',
      es: 'Latido de tu mandato o de uno mayor, de un líder nuevo',
      pt: 'Batimento do seu mandato ou maior, de um novo líder',
    },
    then: {
      en: 'Name the sender as leader. Send nothing.',
      es: 'Nombra líder al remitente. No envíes nada.',
      pt: 'Nomeie o remetente como líder. Não envie nada.',
    },
  },
  'heartbeat-old': {
    when: {
      en: 'Heartbeat of a lower term',
      es: 'Latido de un mandato menor',
      pt: 'Batimento de um mandato menor',
    },
    then: {
      en: 'Send it Refuse with your term.',
      es: 'Envíale Rechazo con tu mandato.',
      pt: 'Envie Recusa a ele com seu mandato.',
    },
  },
  'heartbeat-rival': {
    when: {
      en: 'Heartbeat of your term, while you lead',
      es: 'Latido de tu mandato, mientras lideras',
      pt: 'Batimento do seu mandato, enquanto você lidera',
    },
    then: NOT_SCORED,
    unscored: true,
  },
  beat: {
    when: {
      en: 'You lead, and the next Heartbeat is due',
      es: 'Lideras y toca el siguiente Latido',
      pt: 'Você lidera e é hora do próximo Batimento',
    },
    then: {
      en: 'The game sends it for you.',
      es: 'El juego lo envía por ti.',
      pt: 'O jogo o envia por você.',
    },
    routine: true,
  },
  heartbeat: {
    when: {
      en: 'Heartbeat from the leader that you follow',
      es: 'Latido del líder al que sigues',
      pt: 'Batimento do líder que você segue',
    },
    then: {
      en: 'The game restarts your timer for you.',
      es: 'El juego reinicia tu temporizador por ti.',
      pt: 'O jogo reinicia seu temporizador por você.',
    },
    routine: true,
  },
};
