export const WORKSHEET_LIMITS = {
  versions: 500,
  /** The rounds of all versions together. */
  rounds: 2_000,
} as const;

export function mostVersionsOf({ rounds }: { rounds: readonly unknown[] }): number {
  return Math.min(WORKSHEET_LIMITS.versions, Math.floor(WORKSHEET_LIMITS.rounds / rounds.length));
}
