import type { Localized } from '../../model/language';

/** Processes come in as text: "P3 and P4". `many` says that they are several. */
const en = {
  processes: (ids: string) => `Processes: ${ids}.`,
  ring: (ids: string) => `Clockwise: ${ids}.`,
  edges: (edges: string) => `Links: ${edges}.`,
  atFirst: (id: string) => `At first, all name ${id} as leader.`,
  down: (ids: string, many: boolean) => `${ids} ${many ? 'are' : 'is'} down.`,
  atTick: (tick: number, what: string) => `At tick ${tick}, ${what}.`,
  start: (ids: string, many: boolean) => `${ids} ${many ? 'start' : 'starts'} an election`,
  crash: (ids: string, many: boolean) => `${ids} ${many ? 'crash' : 'crashes'}`,
  recover: (ids: string, many: boolean) => `${ids} ${many ? 'recover' : 'recovers'}`,
  slow: (from: string, to: string, delay: number) =>
    `the delay from ${from} to ${to} becomes ${delay}`,
  lose: (from: string, to: string) => `the next message from ${from} to ${to} is doomed to be lost`,
  partition: (sides: string) => `the network is cut into ${sides}`,
  heal: 'the network heals',
  delay: (ticks: number) =>
    ticks === 0
      ? 'Messages take no time.'
      : `A message takes ${ticks} ${ticks === 1 ? 'tick' : 'ticks'}.`,
  slowLink: (from: string, to: string, delay: number) =>
    `From ${from} to ${to} the delay is ${delay}.`,
  ticks: (count: number) => `${count} ${count === 1 ? 'tick' : 'ticks'}`,
  inTurn: 'the next in turn each time it stands, and the first again after the last',
  clock: (id: string, offset: number, rate: number) =>
    `${id}’s clock reads ${offset} + ${rate} × tick.`,
  noisy: 'The network delays, loses or repeats messages at random.',
  horizon: (tick: number) => `The clock stops after tick ${tick}.`,
  budget: (moves: number) => `A run that needs over ${moves} moves counts as endless.`,
  eventsFirst: 'Within a tick, these events come before any message arrives or is read.',
  timersLast: 'A timer rings once its tick’s messages have been read.',
  skips: 'A message skips whoever is down or cut off when it is sent.',
  lostOnArrival: 'A message is lost if its receiver is down or cut off when it arrives.',
  inOrder: 'Each link keeps its messages in order.',
  onlyHere: 'For this question only:',
};

export const SET_UP_WORDS: Localized<typeof en> = {
  en,
  es: {
    processes: (ids) => `Procesos: ${ids}.`,
    ring: (ids) => `En sentido horario: ${ids}.`,
    edges: (edges) => `Enlaces: ${edges}.`,
    atFirst: (id) => `Al principio, todos nombran líder a ${id}.`,
    down: (ids, many) => `${ids} ${many ? 'están caídos' : 'está caído'}.`,
    atTick: (tick, what) => `En el tic ${tick}, ${what}.`,
    start: (ids, many) => `${ids} ${many ? 'inician' : 'inicia'} una elección`,
    crash: (ids, many) => `${ids} ${many ? 'se caen' : 'se cae'}`,
    recover: (ids, many) => `${ids} ${many ? 'se recuperan' : 'se recupera'}`,
    slow: (from, to, delay) => `el retardo de ${from} a ${to} pasa a ser ${delay}`,
    lose: (from, to) => `el siguiente mensaje de ${from} a ${to} queda condenado a perderse`,
    partition: (sides) => `la red se parte en ${sides}`,
    heal: 'la red vuelve a unirse',
    delay: (ticks) =>
      ticks === 0
        ? 'Los mensajes no tardan nada.'
        : `Un mensaje tarda ${ticks} ${ticks === 1 ? 'tic' : 'tics'}.`,
    slowLink: (from, to, delay) => `De ${from} a ${to} el retardo es ${delay}.`,
    ticks: (count) => `${count} ${count === 1 ? 'tic' : 'tics'}`,
    inTurn:
      'el siguiente, por turno, cada vez que se presenta, y tras el último otra vez el primero',
    clock: (id, offset, rate) => `El reloj de ${id} marca ${offset} + ${rate} × tic.`,
    noisy: 'La red retrasa, pierde o repite mensajes al azar.',
    horizon: (tick) => `El reloj se detiene tras el tic ${tick}.`,
    budget: (moves) => `Una ejecución que necesite más de ${moves} jugadas cuenta como sin fin.`,
    eventsFirst: 'Dentro de un tic, estos sucesos van antes de que llegue o se lea ningún mensaje.',
    timersLast: 'Un temporizador suena cuando ya se han leído los mensajes de su tic.',
    skips: 'Un mensaje se salta a quien esté caído o aislado al enviarlo.',
    lostOnArrival: 'Un mensaje se pierde si su destinatario está caído o aislado cuando llega.',
    inOrder: 'Cada enlace mantiene el orden de sus mensajes.',
    onlyHere: 'Solo para esta pregunta:',
  },
  pt: {
    processes: (ids) => `Processos: ${ids}.`,
    ring: (ids) => `No sentido horário: ${ids}.`,
    edges: (edges) => `Enlaces: ${edges}.`,
    atFirst: (id) => `No início, todos nomeiam ${id} como líder.`,
    down: (ids, many) => `${ids} ${many ? 'estão caídos' : 'está caído'}.`,
    atTick: (tick, what) => `No tique ${tick}, ${what}.`,
    start: (ids, many) => `${ids} ${many ? 'iniciam' : 'inicia'} uma eleição`,
    crash: (ids, many) => `${ids} ${many ? 'caem' : 'cai'}`,
    recover: (ids, many) => `${ids} ${many ? 'se recuperam' : 'se recupera'}`,
    slow: (from, to, delay) => `o atraso de ${from} para ${to} passa a ser ${delay}`,
    lose: (from, to) => `a próxima mensagem de ${from} para ${to} fica condenada a se perder`,
    partition: (sides) => `a rede se parte em ${sides}`,
    heal: 'a rede volta a se unir',
    delay: (ticks) =>
      ticks === 0
        ? 'As mensagens não demoram nada.'
        : `Uma mensagem leva ${ticks} ${ticks === 1 ? 'tique' : 'tiques'}.`,
    slowLink: (from, to, delay) => `De ${from} para ${to} o atraso é ${delay}.`,
    ticks: (count) => `${count} ${count === 1 ? 'tique' : 'tiques'}`,
    inTurn: 'o seguinte, em rodízio, a cada candidatura, e depois do último de novo o primeiro',
    clock: (id, offset, rate) => `O relógio de ${id} marca ${offset} + ${rate} × tique.`,
    noisy: 'A rede atrasa, perde ou repete mensagens ao acaso.',
    horizon: (tick) => `O relógio para depois do tique ${tick}.`,
    budget: (moves) => `Uma execução que precise de mais de ${moves} jogadas conta como sem fim.`,
    eventsFirst:
      'Dentro de um tique, estes eventos vêm antes de qualquer mensagem chegar ou ser lida.',
    timersLast: 'Um temporizador toca depois de lidas as mensagens do seu tique.',
    skips: 'Uma mensagem pula quem estiver caído ou isolado no envio.',
    lostOnArrival:
      'Uma mensagem se perde se o destinatário estiver caído ou isolado quando ela chega.',
    inOrder: 'Cada enlace mantém a ordem das suas mensagens.',
    onlyHere: 'Só para esta pergunta:',
  },
};
