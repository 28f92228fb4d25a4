import { ROOM_LIMITS } from '../../shared/protocol/limits';
import { dictionary } from './dictionary';

const { rounds, runs, traffic } = ROOM_LIMITS;
const written = (count: number, locale: string): string => count.toLocaleString(locale);

export const NOTICE_WORDS = dictionary({
  en: {
    holdHelp: 'Nobody loses marks, and it goes on by itself when they are back.',
    goOn: 'Go on without them',
    usedUp: `This room has no space for the planned round: a room stores ${rounds} rounds, ${written(runs, 'en')} runs, and ${written(traffic, 'en')} moves and messages. In a fresh room the phones follow by themselves, and this one keeps its results.`,
    freshRoom: 'Go on in a fresh room',
    movedTo: (code: string) =>
      `The class has gone on to room ${code}. The results so far are here.`,
  },
  es: {
    holdHelp: 'Nadie pierde puntos, y sigue sola cuando vuelvan.',
    goOn: 'Seguir sin ellos',
    usedUp: `En esta sala no cabe la ronda preparada: una sala guarda ${rounds} rondas, ${written(runs, 'es')} ejecuciones y ${written(traffic, 'es')} jugadas y mensajes. Los teléfonos pasan solos a una sala nueva, y esta conserva sus resultados.`,
    freshRoom: 'Seguir en una sala nueva',
    movedTo: (code) =>
      `La clase ha pasado a la sala ${code}. Los resultados anteriores están aquí.`,
  },
  pt: {
    holdHelp: 'Ninguém perde nota, e ela continua sozinha quando voltarem.',
    goOn: 'Continuar sem eles',
    usedUp: `A rodada preparada não cabe nesta sala: uma sala guarda ${rounds} rodadas, ${written(runs, 'pt')} execuções e ${written(traffic, 'pt')} jogadas e mensagens. Os celulares passam sozinhos para uma sala nova, e esta guarda os resultados.`,
    freshRoom: 'Continuar em uma sala nova',
    movedTo: (code) => `A turma passou para a sala ${code}. Os resultados anteriores estão aqui.`,
  },
});
