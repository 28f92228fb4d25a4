/** What the simulator accepts. A room accepts less: see `ROOM_LIMITS`. */
export const LIMITS = {
  processes: 500,
  processId: 1_000_000_000,
  events: 2_000,
  slowLinks: 2_000,
  ticks: 1_000_000,
  budget: 2_000_000,
  messagesInRun: 3_000_000,
  stepsInRunFile: 200_000,
  fileBytes: 20_000_000,
  seed: 2 ** 32 - 1,
  slowestClock: 0.01,
  fastestClock: 100,
  /** A rule adds only an id that is missing, so no list outgrows this plus the processes. */
  repeatsOnList: 100,
  kindLength: 40,
  edges: 5_000,
  /** Of a number that a player writes. The rule's own answer may go beyond it. */
  number: 1_000_000,
  /** The most entries in one process's list in a setting. */
  listLength: 200,
  routineSteps: 100_000,
  /** What one slow link of a teacher's may add. */
  routineStepsOfSlowLink: 5_000,
} as const;
