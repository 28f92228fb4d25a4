import type { Localized } from '../../model/language';

const en = {
  order: 'Not asked of this set-up: the answer depends on the order of the moves.',
  noisy: 'Not asked: on a network with chance in it, nobody could work the answer out.',
  endless: 'Not asked of this set-up: it can go on for ever.',
  'too-large': 'Not asked: this set-up is too large for the answer to be proved.',
  'no-step': 'Not asked of this set-up: its run has no suitable step.',
};

/** Why a question is not asked. */
export type LeftOut = keyof typeof en;

export const LEFT_OUT_WORDS: Localized<typeof en> = {
  en,
  es: {
    order: 'No se pregunta en esta situación: la respuesta depende del orden de las jugadas.',
    noisy: 'No se pregunta: en una red con azar, nadie podría deducir la respuesta.',
    endless: 'No se pregunta en esta situación: puede no terminar nunca.',
    'too-large': 'No se pregunta: la situación es demasiado grande para demostrar la respuesta.',
    'no-step': 'No se pregunta en esta situación: su partida no tiene ningún paso adecuado.',
  },
  pt: {
    order: 'Não é feita nesta situação: a resposta depende da ordem das jogadas.',
    noisy: 'Não é feita: em uma rede com acaso, ninguém conseguiria deduzir a resposta.',
    endless: 'Não é feita nesta situação: ela pode não terminar nunca.',
    'too-large': 'Não é feita: a situação é grande demais para que a resposta seja provada.',
    'no-step': 'Não é feita nesta situação: a partida não tem nenhum passo adequado.',
  },
};
