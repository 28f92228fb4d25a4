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
} as const;
