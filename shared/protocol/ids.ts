export type StudentId = number;

/** Ids of tasks and attempts can't be guessed, because a run's id is all that its link needs. */
export type TaskId = string;
/** The id of the task in which the run is played. */
export type RunId = TaskId;
export type AttemptId = string;
