import { seededRandom } from '../../model/random';
import type { Order } from '../../sim/simulate';
import { randomOrder, simulate } from '../../sim/simulate';
import type { Arrangement } from './arrangements';
import type { Case, Quantity, Study, StudyName } from './studies';
import { scenarioOf, STUDIES, STUDY_NAMES } from './studies';

export type Cost = Record<Quantity, number>;

export interface Measurement extends Record<Case, Cost> {
  study: StudyName;
  size: number;
}

export interface CompareRequest {
  largest: number;
  /** Random runs behind each mean. */
  samples: number;
  seed: number;
}

export interface CompareProgress {
  fraction: number;
  measurements: Measurement[];
}

/** With two processes, Bully's best and worst case are the same run. */
const SMALLEST = 3;
const MOST_SIZES = 12;

/** Evenly spaced, and ending on `largest`. */
export function sizesUpTo(largest: number): number[] {
  const stride = Math.ceil((largest - SMALLEST + 1) / MOST_SIZES);
  const sizes: number[] = [];
  for (let size = largest; size >= SMALLEST; size -= stride) sizes.unshift(size);
  return sizes;
}

export function costOf(study: Study, arrangement: Arrangement, order?: Order): Cost {
  const result = simulate(study.algorithm, scenarioOf(study, arrangement), order);
  const counts = (study.electionKinds ?? []).map((kind) => result.messages[kind] ?? 0);
  const elections = counts.reduce((sum, count) => sum + count, 0);
  return { messages: result.total, elections, ticks: result.ticks };
}

function meanOf(costs: Cost[]): Cost {
  const mean = (quantity: Quantity): number =>
    costs.reduce((sum, cost) => sum + cost[quantity], 0) / costs.length;
  return { messages: mean('messages'), elections: mean('elections'), ticks: mean('ticks') };
}

/** Each random run draws its own arrangement and its own order of delivery. */
export function measure(
  name: StudyName,
  size: number,
  samples: number,
  seed: number,
  onSample?: () => void,
): Measurement {
  const study: Study = STUDIES[name];
  const random = seededRandom(seed + size);
  const costs = Array.from({ length: samples }, (_, sample) => {
    onSample?.();
    return costOf(study, study.random(size, random), randomOrder(seed + sample));
  });
  return {
    study: name,
    size,
    best: costOf(study, study.best(size)),
    worst: costOf(study, study.worst(size)),
    mean: meanOf(costs),
  };
}

/** Small sizes come first, so that every chart fills from the left as reports come in. */
export function measureAll(
  { largest, samples, seed }: CompareRequest,
  onProgress?: (progress: CompareProgress) => void,
): Measurement[] {
  const jobs = STUDY_NAMES.flatMap((name) => {
    const study: Study = STUDIES[name];
    return sizesUpTo(Math.min(largest, study.largest ?? largest)).map((size) => ({ name, size }));
  }).sort((a, b) => a.size - b.size);
  // The work grows at least with the square of the size.
  const allWork = samples * jobs.reduce((sum, { size }) => sum + size ** 2, 0);
  let measurements: Measurement[] = [];
  let workDone = 0;
  for (const { name, size } of jobs) {
    const onSample = (): void => {
      workDone += size ** 2;
      onProgress?.({ fraction: workDone / allWork, measurements });
    };
    measurements = [...measurements, measure(name, size, samples, seed, onSample)];
  }
  return measurements;
}
