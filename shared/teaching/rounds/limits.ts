export const COURSE_LIMITS = {
  rounds: 50,
  titleLength: 120,
  textLength: 1_000,
  choices: 8,
  choiceLength: 200,
  runs: 3,
  weight: 100,
  /** The whole course, as JSON with no spaces, travels in one request or socket message. */
  bytes: 250_000,
  /** A round's scenario may seat a full seminar, and have some more that are down. */
  scenario: { processes: 36, events: 100, budget: 6_500, routineSteps: 5_000 },
} as const;
