import { dictionary } from '../dictionary';

export const QUIZ_WORDS = dictionary({
  en: {
    title: 'While you wait',
    aside: 'another election, no marks',
    another: 'Another question',
    closedBook: 'Closed book: the verdict would give a rule away.',
  },
  es: {
    title: 'Mientras esperas',
    aside: 'otra elección, sin nota',
    another: 'Otra pregunta',
    closedBook: 'A libro cerrado: el veredicto revelaría una regla.',
  },
  pt: {
    title: 'Enquanto você espera',
    aside: 'outra eleição, sem nota',
    another: 'Outra pergunta',
    closedBook: 'Sem consulta: o veredito revelaria uma regra.',
  },
});
