import type { ProcessId } from '../../model/message';
import { randomBelow } from '../../model/random';
import { idsUpTo, starting } from '../../model/scenario';
import { NOTICER, range } from './axes';
import type { Lesson } from './lesson';
import { IN_TURN, RAFT_TABLE, timedAs } from './raft-set-ups';
import { seatsFrom, withoutCoordinator } from './set-ups';

const HEALED = { at: 35, heal: true } as const;

function majoritySize(seats: number): number {
  return Math.floor(seats / 2) + 1;
}

/** The highest seats, which are the side that the cut leaves without a majority. */
function minorityOf(seats: number): ProcessId[] {
  return idsUpTo(seats).slice(majoritySize(seats));
}

export const splitBrain: Lesson = {
  id: 'split-brain',
  title: {
    en: 'Split brain',
    es: 'Cerebro dividido',
    pt: 'Cérebro dividido',
  },
  briefing: {
    en: 'The coordinator is down, and silence may not mean what you think.',
    es: 'El coordinador se ha caído, y puede que el silencio no signifique lo que crees.',
    pt: 'O coordenador caiu, e o silêncio talvez não signifique o que você pensa.',
  },
  question: {
    en: 'The network was cut and then healed, so why are there still two leaders?',
    es: 'La red se partió y luego se unió: ¿por qué sigue habiendo dos líderes?',
    pt: 'A rede foi partida e depois se uniu: por que ainda há dois líderes?',
  },
  modelAnswer: {
    en: 'Bully takes silence for a crash, so each side elected its strongest. Nobody is told when a cut heals, and a coordinator says nothing more after its announcement, so neither learns of the other.',
    es: 'El abusón toma el silencio por una caída, así que cada lado eligió a su más fuerte. Nadie avisa cuando la red se une, y un coordinador no dice nada más tras su anuncio, así que ninguno sabe del otro.',
    pt: 'O valentão toma o silêncio por uma queda, então cada lado elegeu o seu mais forte. Ninguém é avisado quando a rede se une, e um coordenador não diz mais nada depois do anúncio, então nenhum fica sabendo do outro.',
  },
  algorithms: ['bully', 'bully-coulouris', 'bully-tanenbaum'],
  seats: RAFT_TABLE.seats,
  axis: { ...NOTICER, values: (_algorithm, seats) => range(1, majoritySize(seats)) },
  scenario(algorithm, seats, _random, noticer = 1) {
    const starts = starting([noticer, majoritySize(seats) + 1]);
    const cut = { at: 0, partition: [minorityOf(seats)] };
    return withoutCoordinator(algorithm, seats, [cut, ...starts, HEALED]);
  },
  outcome: 'split',
};

export const raftSameCut: Lesson = {
  id: 'raft-same-cut',
  title: {
    en: 'The same cut under Raft',
    es: 'El mismo corte con Raft',
    pt: 'O mesmo corte com o Raft',
  },
  briefing: {
    en: 'Elect a leader, and keep an eye on the terms when things go quiet.',
    es: 'Elijan un líder, y vigilen los mandatos cuando todo se quede en silencio.',
    pt: 'Elejam um líder, e fiquem de olho nos mandatos quando tudo ficar em silêncio.',
  },
  question: {
    en: 'For a while two processes named themselves here too, so why is this no split brain?',
    es: 'Durante un rato aquí también se nombraron dos procesos: ¿por qué no es un cerebro dividido?',
    pt: 'Por um tempo, aqui também dois processos se nomearam: por que isso não é um cérebro dividido?',
  },
  modelAnswer: {
    en: 'They led in different terms, and the old leader had no majority to act with. When the cut healed, the first message with the higher term made it step down.',
    es: 'Lideraban en mandatos distintos, y el antiguo líder no tenía una mayoría con la que actuar. Al unirse la red, el primer mensaje con el mandato mayor le hizo dejar el puesto.',
    pt: 'Eles lideravam em mandatos diferentes, e o antigo líder não tinha maioria com que agir. Quando a rede se uniu, a primeira mensagem com o mandato maior o fez deixar o posto.',
  },
  ...RAFT_TABLE,
  scenario(_algorithm, seats, random) {
    const successor = 1 + randomBelow(random, majoritySize(seats));
    const cast = [...new Set([seats, successor, ...idsUpTo(seats)])];
    const events = [{ at: 15, partition: [minorityOf(seats)] }, HEALED];
    return { ...timedAs(cast, IN_TURN), events };
  },
  outcome: 'elected',
};

export const oneLostOk: Lesson = {
  id: 'one-lost-ok',
  title: {
    en: 'One lost OK',
    es: 'Un OK perdido',
    pt: 'Um OK perdido',
  },
  briefing: {
    en: 'The coordinator is down, and you can only go by what reaches you.',
    es: 'El coordinador se ha caído, y solo puedes guiarte por lo que te llega.',
    pt: 'O coordenador caiu, e você só pode se guiar pelo que chega até você.',
  },
  question: {
    en: 'One lost message made two leaders, so what put it right, and would every Bully do that?',
    es: 'Un solo mensaje perdido creó dos líderes: ¿qué lo arregló, y lo haría cualquier abusón?',
    pt: 'Uma única mensagem perdida criou dois líderes: o que corrigiu isso, e todo valentão faria o mesmo?',
  },
  modelAnswer: {
    en: 'This variant announces to everyone, so the stronger process heard the weaker one’s claim and held another election. A variant that tells only the lower ids leaves whoever reads the weaker claim last with the wrong leader.',
    es: 'Esta variante se anuncia a todos, así que el más fuerte oyó el anuncio del más débil y convocó otra elección. Una variante que solo avisa a los ids menores deja con el líder equivocado a quien lee al final el anuncio del más débil.',
    pt: 'Esta variante se anuncia a todos, então o mais forte ouviu o anúncio do mais fraco e convocou outra eleição. Uma variante que só avisa os ids menores deixa com o líder errado quem lê por último o anúncio do mais fraco.',
  },
  algorithms: ['bully-tanenbaum'],
  seats: seatsFrom(2, 12),
  axis: { ...NOTICER, values: (_algorithm, seats) => range(1, seats - 1) },
  scenario(algorithm, seats, _random, noticer = 1) {
    const loss = { at: 0, lose: { from: seats, to: seats - 1 } };
    return withoutCoordinator(algorithm, seats, [loss, ...starting([noticer])]);
  },
  outcome: 'elected',
};
