import type { Round, WrittenRound } from '../rounds';
import { tagged, written } from '../rounds';

/** A list of rounds, to give live, as homework or as a worksheet. Its texts are plain text. */
export interface Course {
  title: string;
  rounds: Round[];
}

export interface CourseFile {
  title: string;
  rounds: WrittenRound[];
}

export function toCourseFile({ title, rounds }: Course): CourseFile {
  return { title, rounds: rounds.map(written) };
}

/** The file must be known to be valid. */
export function fromCourseFile({ title, rounds }: CourseFile): Course {
  return { title, rounds: rounds.map(tagged) };
}
