import { dictionary } from './dictionary';

/** Shared by the console and the projector. */
export const hallWords = dictionary({
  en: {
    loading: 'Loading…',
    tryAgain: 'Try again',
    home: 'Go to the home page',
    qrCode: 'QR code of the link to join',
    round: (number: number) => `Round ${number}`,
    table: (number: number) => `Table ${number}`,
    paused: 'Paused',
    locked: 'The room is locked',
    joined: (count: number) =>
      count === 1 ? '1 student has joined' : `${count} students have joined`,
    andMore: (count: number) => `and ${count} more`,
    predicted: (count: number, all: number) => `Predictions: ${count} of ${all}`,
    haveLeader: (count: number, all: number) =>
      `${count} of ${all} ${all === 1 ? 'table has' : 'tables have'} a leader`,
    haveFinished: (count: number, all: number) =>
      `${count} of ${all} ${all === 1 ? 'table has' : 'tables have'} finished`,
    messages: (count: number) => `${count} ${count === 1 ? 'message' : 'messages'}`,
    messagesSoFar: (count: number) => `${count} ${count === 1 ? 'message' : 'messages'} so far`,
    processes: (count: number) => `${count} processes`,
    thinking: (who: string, count: number) => `${who} ${count === 1 ? 'is' : 'are'} thinking`,
    commonSlips: 'Common slips',
    hallSummary: 'Hall summary',
  },
  es: {
    loading: 'Cargando…',
    tryAgain: 'Reintentar',
    home: 'Ir a la página de inicio',
    qrCode: 'Código QR del enlace para entrar',
    round: (number) => `Ronda ${number}`,
    table: (number) => `Mesa ${number}`,
    paused: 'En pausa',
    locked: 'La sala está cerrada',
    joined: (count) =>
      count === 1 ? 'Ha entrado 1 estudiante' : `Han entrado ${count} estudiantes`,
    andMore: (count) => `y ${count} más`,
    predicted: (count, all) => `Predicciones: ${count} de ${all}`,
    haveLeader: (count, all) => `${count} de ${all} ${all === 1 ? 'mesa' : 'mesas'} con líder`,
    haveFinished: (count, all) =>
      `${count} de ${all} ${all === 1 ? 'mesa terminada' : 'mesas terminadas'}`,
    messages: (count) => `${count} ${count === 1 ? 'mensaje' : 'mensajes'}`,
    messagesSoFar: (count) => `${count} ${count === 1 ? 'mensaje' : 'mensajes'} hasta ahora`,
    processes: (count) => `${count} procesos`,
    thinking: (who, count) => `${who} ${count === 1 ? 'está' : 'están'} pensando`,
    commonSlips: 'Errores frecuentes',
    hallSummary: 'Resumen del aula',
  },
  pt: {
    loading: 'Carregando…',
    tryAgain: 'Tentar de novo',
    home: 'Ir para a página inicial',
    qrCode: 'Código QR do link para entrar',
    round: (number) => `Rodada ${number}`,
    table: (number) => `Mesa ${number}`,
    paused: 'Em pausa',
    locked: 'A sala está trancada',
    joined: (count) => (count === 1 ? '1 estudante entrou' : `${count} estudantes entraram`),
    andMore: (count) => `e mais ${count}`,
    predicted: (count, all) => `Palpites: ${count} de ${all}`,
    haveLeader: (count, all) => `${count} de ${all} ${all === 1 ? 'mesa' : 'mesas'} com líder`,
    haveFinished: (count, all) =>
      `${count} de ${all} ${all === 1 ? 'mesa concluída' : 'mesas concluídas'}`,
    messages: (count) => `${count} ${count === 1 ? 'mensagem' : 'mensagens'}`,
    messagesSoFar: (count) => `${count} ${count === 1 ? 'mensagem' : 'mensagens'} até agora`,
    processes: (count) => `${count} processos`,
    thinking: (who, count) => `${who} ${count === 1 ? 'está' : 'estão'} pensando`,
    commonSlips: 'Erros comuns',
    hallSummary: 'Resumo da turma',
  },
});
