import { dictionary } from '../dictionary';

export const FAILURE_WORDS = dictionary({
  en: {
    size: (count: number) => `${count} processes`,
    which: 'Which run',
    runs: { program: 'The program’s run', correct: 'A correct run' },
    oneForm: 'One of several right forms',
    broken: 'The step did not finish, so nothing in it took effect.',
    printed: 'It printed',
  },
  es: {
    size: (count) => `${count} procesos`,
    which: 'Qué ejecución',
    runs: { program: 'La del programa', correct: 'Una ejecución correcta' },
    oneForm: 'Una de varias formas correctas',
    broken: 'El paso no terminó, así que nada de él tuvo efecto.',
    printed: 'Imprimió',
  },
  pt: {
    size: (count) => `${count} processos`,
    which: 'Qual execução',
    runs: { program: 'A do programa', correct: 'Uma execução correta' },
    oneForm: 'Uma de várias formas corretas',
    broken: 'O passo não terminou, então nada nele teve efeito.',
    printed: 'Imprimiu',
  },
});
