import type { Localized } from '../model/language';

export type Row = (string | number)[];

export const STUDENT_COLUMNS: Localized<string[]> = {
  en: ['Name', 'Student number', 'Inputs', 'Right', 'With a hint', 'Wrong', 'Missed', 'Score (%)'],
  es: [
    'Nombre',
    'Número de estudiante',
    'Entradas',
    'Aciertos',
    'Con pista',
    'Fallos',
    'Sin responder',
    'Puntuación (%)',
  ],
  pt: [
    'Nome',
    'Matrícula',
    'Entradas',
    'Acertos',
    'Com dica',
    'Erros',
    'Sem resposta',
    'Pontuação (%)',
  ],
};

export const MOVE_COLUMNS: Localized<string[]> = {
  en: [
    'Round',
    'Table',
    'Run',
    'Step',
    'Lesson',
    'Algorithm',
    'Mode',
    'Name',
    'Student number',
    'Process',
    'Played by',
    'Input',
    'Rule',
    'Sent',
    'Leader named',
    'Verdict',
    'Try',
    'Hints',
    'Mark',
    'Counted',
  ],
  es: [
    'Ronda',
    'Mesa',
    'Ejecución',
    'Paso',
    'Lección',
    'Algoritmo',
    'Modo',
    'Nombre',
    'Número de estudiante',
    'Proceso',
    'Jugado por',
    'Entrada',
    'Regla',
    'Enviado',
    'Líder nombrado',
    'Veredicto',
    'Intento',
    'Pistas',
    'Calificación',
    'Cuenta',
  ],
  pt: [
    'Rodada',
    'Mesa',
    'Execução',
    'Passo',
    'Lição',
    'Algoritmo',
    'Modo',
    'Nome',
    'Matrícula',
    'Processo',
    'Jogado por',
    'Entrada',
    'Regra',
    'Enviado',
    'Líder nomeado',
    'Veredito',
    'Tentativa',
    'Dicas',
    'Avaliação',
    'Conta',
  ],
};

export const REPLY_COLUMNS: Localized<string[]> = {
  en: ['Round', 'Table', 'Name', 'Student number', 'Question', 'Reply', 'Right reply', 'Right'],
  es: [
    'Ronda',
    'Mesa',
    'Nombre',
    'Número de estudiante',
    'Pregunta',
    'Respuesta',
    'Respuesta correcta',
    'Acierto',
  ],
  pt: ['Rodada', 'Mesa', 'Nome', 'Matrícula', 'Pergunta', 'Resposta', 'Resposta certa', 'Acerto'],
};

/** A homework room's exports end with these. */
export const HOMEWORK_COLUMNS: Localized<string[]> = {
  en: ['Late', 'Score by the deadline (%)'],
  es: ['Con retraso', 'Puntuación dentro del plazo (%)'],
  pt: ['Com atraso', 'Pontuação dentro do prazo (%)'],
};

/** These follow the columns for each rule, so that no column of an earlier release has moved. */
export const MARK_COLUMNS: Localized<
  Record<'score' | 'accuracy' | 'participation' | 'removed' | 'round', string>
> = {
  en: {
    score: 'Score (%)',
    accuracy: 'Accuracy (%)',
    participation: 'Participation (%)',
    removed: 'Removed',
    round: 'Round',
  },
  es: {
    score: 'Puntuación (%)',
    accuracy: 'Precisión (%)',
    participation: 'Participación (%)',
    removed: 'Fuera de la sala',
    round: 'Ronda',
  },
  pt: {
    score: 'Pontuação (%)',
    accuracy: 'Precisão (%)',
    participation: 'Participação (%)',
    removed: 'Fora da sala',
    round: 'Rodada',
  },
};
