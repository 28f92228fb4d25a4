import { startGame } from './game-subject';
import type { Subject } from './subject';
import type { Load, Measurement } from './measure';
import type { Figure } from './report';
import { formatNumber as n } from './report';

export const LECTURE = 200;
export const STEADY_MOVES_PER_SECOND = 500;

export interface Options {
  /** Multiplies every number of students. */
  scale: number;
  tableSize: number;
  repeats?: number;
  profileDir?: string;
}

export interface Rows {
  figures: Figure[];
  lostMoves?: number;
}

export function openRooms(
  count: number,
  students: number,
  { scale, tableSize }: Options,
  slowCommitMs?: number,
): Promise<Subject> {
  const tables = Math.max(1, Math.round((students * scale) / tableSize));
  return startGame(count, tables * tableSize, tableSize, slowCommitMs);
}

export function loadOf({ repeats, profileDir }: Options, usual: Load): Load {
  return { ...usual, repeats: repeats ?? usual.repeats, profileDir };
}

export async function closeSubjects(...subjects: Subject[]): Promise<number> {
  let lost = 0;
  for (const subject of subjects) lost += await subject.close();
  return lost;
}

export function cpuRatio(
  key: string,
  label: string,
  ours: Measurement,
  theirs: Measurement,
  atMost?: number,
): Figure {
  const detail = `${n(ours.cpuMicros)} µs to ${n(theirs.cpuMicros)} µs`;
  return {
    key,
    label,
    value: ours.cpuMicros / theirs.cpuMicros,
    unit: '×',
    target: atMost === undefined ? undefined : { atMost },
    detail,
  };
}
