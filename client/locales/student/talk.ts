import { dictionary } from '../dictionary';

export const TALK_WORDS = dictionary({
  en: {
    question: 'A question',
    predict: (table: string) => `${table}: predict together`,
    recall: 'Compare what each of you saw',
    nextQuestion: 'Next question',
    numbered: (number: number) => `Question ${number}`,
    revote: 'Convince your neighbour, then vote again.',
    grouped: 'The hall’s answers are on the projector.',
    untilPlay: 'Talk it over until play begins. If most of you are right, your table gets a point.',
    seen: (process: string) => `What you saw, as ${process}`,
    sent: (count: number) => `You sent ${count} ${count === 1 ? 'message' : 'messages'}.`,
    awaited: (count: number) => `Waiting for ${count} at your table`,
  },
  es: {
    question: 'Una pregunta',
    predict: (table) => `${table}: predicción común`,
    recall: 'Compara con tu mesa lo que vio cada uno',
    nextQuestion: 'Siguiente pregunta',
    numbered: (number) => `Pregunta ${number}`,
    revote: 'Convence a tu vecino y vuelve a votar.',
    grouped: 'Las respuestas del aula están en el proyector.',
    untilPlay:
      'Habla con tu mesa hasta que empiece el juego. Si la mayoría acierta, gana un punto.',
    seen: (process) => `Lo que viste, como ${process}`,
    sent: (count) => `Enviaste ${count} ${count === 1 ? 'mensaje' : 'mensajes'}.`,
    awaited: (count) => `Esperando a ${count} de tu mesa`,
  },
  pt: {
    question: 'Uma pergunta',
    predict: (table) => `${table}: prevejam juntos`,
    recall: 'Comparem o que cada um viu',
    nextQuestion: 'Próxima pergunta',
    numbered: (number) => `Pergunta ${number}`,
    revote: 'Convença seu vizinho e vote de novo.',
    grouped: 'As respostas da turma estão no projetor.',
    untilPlay: 'Conversem até o jogo começar. Se a maioria acertar, a mesa ganha um ponto.',
    seen: (process) => `O que você viu, como ${process}`,
    sent: (count) => `Você enviou ${count} ${count === 1 ? 'mensagem' : 'mensagens'}.`,
    awaited: (count) => `Esperando ${count} da sua mesa`,
  },
});
