import type { Localized } from '../../model/language';

const en = {
  titles: {
    winner: 'Who ends up as leader?',
    messages: 'How many messages are sent in all?',
    ticks: 'At which tick is the last move made?',
    outcomes: 'Which endings are possible?',
    mistake: 'Which step breaks a rule?',
  },
  next: (id: string) => `What does ${id} do now?`,
  notes: {
    winner: 'Everyone follows the rules.',
    messages: 'Those that never arrive count too.',
    ticks: 'The usual delay is 1 tick here. Reading a message is a move.',
    outcomes: 'Choose each that some order can give.',
  },
  lastTick: (tick: number) => `So do routine ones, up to and including tick ${tick}.`,
  routineIsNoMove: 'Routine steps are not.',
  noWinner: 'No agreed leader',
  noMistake: 'No step does',
  step: (number: number) => `Step ${number}`,
  endings: {
    elected: 'A rightful leader',
    'wrong-leader': 'All name a wrong leader',
    split: 'Rival leaders',
    stalled: 'Some have no leader',
    endless: 'It never stops',
  },
};

export const QUESTION_WORDS: Localized<typeof en> = {
  en,
  es: {
    titles: {
      winner: '¿Quién acaba siendo líder?',
      messages: '¿Cuántos mensajes se envían en total?',
      ticks: '¿En qué tic se hace la última jugada?',
      outcomes: '¿Qué finales son posibles?',
      mistake: '¿Qué paso incumple una regla?',
    },
    next: (id) => `¿Qué hace ahora ${id}?`,
    notes: {
      winner: 'Todos siguen las reglas.',
      messages: 'También cuentan los que no llegan.',
      ticks: 'Aquí el retardo habitual es de 1 tic. Leer un mensaje es una jugada.',
      outcomes: 'Elige todos a los que lleva algún orden de las jugadas.',
    },
    lastTick: (tick) => `Y los de rutina, hasta el tic ${tick} incluido.`,
    routineIsNoMove: 'Los pasos de rutina no lo son.',
    noWinner: 'Ningún líder común',
    noMistake: 'Ninguno',
    step: (number) => `Paso ${number}`,
    endings: {
      elected: 'Un líder legítimo',
      'wrong-leader': 'Todos nombran a un líder equivocado',
      split: 'Líderes rivales',
      stalled: 'Algunos no tienen líder',
      endless: 'No termina nunca',
    },
  },
  pt: {
    titles: {
      winner: 'Quem termina como líder?',
      messages: 'Quantas mensagens são enviadas ao todo?',
      ticks: 'Em que tique é feita a última jogada?',
      outcomes: 'Quais finais são possíveis?',
      mistake: 'Qual passo quebra uma regra?',
    },
    next: (id) => `O que ${id} faz agora?`,
    notes: {
      winner: 'Todos seguem as regras.',
      messages: 'As que não chegam também contam.',
      ticks: 'Aqui o atraso usual é de 1 tique. Ler uma mensagem é uma jogada.',
      outcomes: 'Escolha todos a que alguma ordem das jogadas leva.',
    },
    lastTick: (tick) => `E as de rotina, até o tique ${tick} inclusive.`,
    routineIsNoMove: 'Os passos de rotina não são.',
    noWinner: 'Nenhum líder comum',
    noMistake: 'Nenhum',
    step: (number) => `Passo ${number}`,
    endings: {
      elected: 'Um líder legítimo',
      'wrong-leader': 'Todos nomeiam um líder errado',
      split: 'Líderes rivais',
      stalled: 'Alguns ficam sem líder',
      endless: 'Nunca termina',
    },
  },
};
