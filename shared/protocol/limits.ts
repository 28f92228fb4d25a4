/** What a room accepts: well above real use, and low enough that no room can stall another. */
export const ROOM_LIMITS = {
  students: 2_500,
  nameLength: 40,
  studentNumberLength: 32,
  minTableSize: 2,
  maxTableSize: 12,
  seminarSize: 30,
  tableNumber: 9_999,
  /** Of a scenario: a full seminar, and some that are down. */
  processes: 36,
  events: 100,
  budget: 6_500,
  routineSteps: 5_000,
  /** Refused tries and faults count too. */
  stepsInRun: 10_000,
  /** These two keep one student from using up what the table or the room may store. */
  triesOnInput: 50,
  runsAtTableInRound: 50,
  /** Each table gets a copy of the round's scenario, and all are laid at once. */
  scenarioBytesInRound: 1_000_000,
  /** Steps and messages that playing on takes over, all of which are replayed at once. */
  trafficPlayedOn: 4_000,
  /** Every phone is sent the run up to the step that the hall is asked about. */
  stepsBeforeQuestion: 500,
  polls: 1_000,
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
