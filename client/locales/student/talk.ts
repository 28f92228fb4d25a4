import { dictionary } from '../dictionary';

export const TALK_WORDS = dictionary({
  en: {
    question: 'A question',
    predict: 'Predict your own election, together',
    recall: 'Compare what each of you saw',
    nextQuestion: 'Next question',
    numbered: (number: number) => `Question ${number}`,
    revote: 'Convince your neighbour, then vote again.',
    grouped: 'The hall’s answers are on the projector.',
    untilPlay: 'You can change your mind until play begins.',
    awaited: (count: number) => `Waiting for ${count} at your table`,
  },
  es: {
    question: 'Una pregunta',
    predict: 'Predice con tu mesa su elección',
    recall: 'Compara con tu mesa lo que vio cada uno',
    nextQuestion: 'Siguiente pregunta',
    numbered: (number) => `Pregunta ${number}`,
    revote: 'Convence a tu vecino y vuelve a votar.',
    grouped: 'Las respuestas del aula están en el proyector.',
    untilPlay: 'Puedes cambiar de idea hasta que empiece el juego.',
    awaited: (count) => `Esperando a ${count} de tu mesa`,
  },
  pt: {
    question: 'Uma pergunta',
    predict: 'Prevejam juntos a eleição de vocês',
    recall: 'Comparem o que cada um viu',
    nextQuestion: 'Próxima pergunta',
    numbered: (number) => `Pergunta ${number}`,
    revote: 'Convença seu vizinho e vote de novo.',
    grouped: 'As respostas da turma estão no projetor.',
    untilPlay: 'Você pode mudar de ideia até o jogo começar.',
    awaited: (count) => `Esperando ${count} da sua mesa`,
  },
});
