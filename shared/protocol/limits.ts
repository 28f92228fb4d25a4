/** What a room accepts: well above real use, and low enough that no room can stall another. */
export const ROOM_LIMITS = {
  students: 2_500,
  /** Those who have left, or were removed or merged, count too. */
  joinings: 10_000,
  nameLength: 40,
  /** A number may be an e-mail address, which can be this long. */
  studentNumberLength: 254,
  minTableSize: 2,
  maxTableSize: 12,
  seminarSize: 30,
  /** Refused tries and faults count too. */
  stepsInRun: 10_000,
  /** These two keep one student from using up what the table or the room may store. */
  triesStored: 20,
  runsAtTableInRound: 50,
  /** Each table gets a copy of the round's scenario, and all are laid at once. */
  scenarioBytesInRound: 1_000_000,
  /** Every phone is sent the run up to the step that the hall is asked about. */
  stepsBeforeQuestion: 500,
  /** Questions and votes that are put to the whole hall. */
  hallQuestions: 2_000,
  rounds: 200,
  runs: 20_000,
  /** Steps and messages in all of a room's runs together. */
  traffic: 1_000_000,
  minIdleSeconds: 1,
  maxIdleSeconds: 3_600,
  maxBotPaceMs: 10_000,
} as const;

/** A phone sends `shown` this long before its clock runs out, at the earliest. */
export const SHOWN_WITHIN_MS = 4_000;

/** Past this many moves for each student, a round draws a warning. */
export const COMFORTABLE_MOVES = 15;

/** What a room gets, once, when a starting server finds it past its date. */
export const GRACE_DAYS = 30;
