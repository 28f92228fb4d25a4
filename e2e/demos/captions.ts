import type { Localized } from '../../shared/model/language';

export const DEBRIEF: Localized = {
  en: 'The run is over, and everyone can replay it, step by step.',
  es: 'La ejecución ha terminado, y todos pueden repetirla paso a paso.',
  pt: 'A execução terminou, e todos podem revê-la passo a passo.',
};

export const BOTS_FINISH: Localized = {
  en: 'This could go on for ever, so the teacher lets bots finish it.',
  es: 'Esto podría seguir sin fin, así que el docente deja que lo terminen los bots.',
  pt: 'Isto poderia continuar para sempre, então o professor deixa os bots terminarem.',
};

export const FILE_STOPS: Localized = {
  en: 'The file stops here, so the teacher lets bots finish the election.',
  es: 'El archivo termina aquí, así que el docente deja que los bots acaben la elección.',
  pt: 'O arquivo para aqui, então o professor deixa os bots terminarem a eleição.',
};
