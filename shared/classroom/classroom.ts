import type { Homework } from './homework/homework';
import type { Lecture } from './lecture/lecture';

/** A room, with the way in which it gives its course. */
export type Classroom = Lecture | Homework;
