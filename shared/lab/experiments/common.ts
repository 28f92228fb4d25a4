import { bully } from '../../algorithms/bully/variants';
import type { Arm, Conditions, Parameter } from '../experiment';

export const PLAIN_BULLY: Arm = {
  label: { en: 'Plain Bully', es: 'Abusón simple', pt: 'Valentão simples' },
  algorithm: () => bully,
};

export function processesParameter(initial: number, max: number): Parameter {
  const label = { en: 'Processes', es: 'Procesos', pt: 'Processos' };
  return { label, min: 4, max, step: 1, initial };
}

export function jitterParameter(initial: number, max: number): Parameter {
  const label = {
    en: 'Jitter (ticks)',
    es: 'Fluctuación (tics)',
    pt: 'Variação do atraso (tiques)',
  };
  return { label, min: 0, max, step: 1, initial };
}

/** Processes 1 to `size`, with election timeouts that the slowest message still meets. */
export function mesh(size: number, jitter: number): Conditions {
  const roundTrip = 2 * (1 + jitter);
  return {
    processes: Array.from({ length: size }, (_, index) => index + 1),
    delay: 1,
    timeouts: { answer: roundTrip, coordinator: 3 * roundTrip },
    network: { jitter },
  };
}
