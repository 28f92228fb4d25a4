import { dictionary } from './dictionary';

const faults = (count: number): string => `${count} ${count === 1 ? 'fault' : 'faults'}`;
const fallos = (count: number): string => `${count} ${count === 1 ? 'fallo' : 'fallos'}`;
const falhas = (count: number): string => `${count} ${count === 1 ? 'falha' : 'falhas'}`;

export const SOLVER_WORDS = dictionary({
  en: {
    haveSolved: (count: number, all: number) => `Solved by ${count} of ${all}`,
    cost: (cost: number, atPar: boolean) => (atPar ? `★ ${faults(cost)}: par` : faults(cost)),
    solved: 'Solved',
    sending: 'Solved. Sending…',
    handedIn: (cost: number | null) =>
      cost === null ? '✓ Handed in' : `✓ Handed in, with ${faults(cost)}`,
    closed: 'The round is closed',
  },
  es: {
    haveSolved: (count, all) => `Resuelto por ${count} de ${all}`,
    cost: (cost, atPar) => (atPar ? `★ ${fallos(cost)}: par` : fallos(cost)),
    solved: 'Resuelto',
    sending: 'Resuelto. Enviando…',
    handedIn: (cost) => (cost === null ? '✓ Entregado' : `✓ Entregado, con ${fallos(cost)}`),
    closed: 'La ronda está cerrada',
  },
  pt: {
    haveSolved: (count, all) => `Resolvido por ${count} de ${all}`,
    cost: (cost, atPar) => (atPar ? `★ ${falhas(cost)}: par` : falhas(cost)),
    solved: 'Resolvido',
    sending: 'Resolvido. Enviando…',
    handedIn: (cost) => (cost === null ? '✓ Entregue' : `✓ Entregue, com ${falhas(cost)}`),
    closed: 'A rodada está encerrada',
  },
});
