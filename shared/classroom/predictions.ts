import type { Prediction, StudentId } from '../protocol';
import type { Room } from './room';

/** The mode changes nothing that is predicted. */
export function subjectOf({ plan }: Room): string {
  return JSON.stringify(plan.scenario ?? [plan.lesson, plan.algorithm]);
}

/** About the planned round. A look at another lesson loses none of them. */
export function predictionsFor(room: Room): Map<StudentId, Prediction> {
  return room.predictions.get(subjectOf(room)) ?? new Map();
}

/** Null unless predictions are being asked for. */
export function countPredicted(room: Room): number | null {
  return room.askingPredictions ? predictionsFor(room).size : null;
}
