import { setTimeout as sleep } from 'node:timers/promises';

/** A guard against hangs, far above what anything needs on a busy machine. */
const TIMEOUT_MS = 100_000;
const POLL_MS = 20;

/** Waits for `look` to give something truthy, and returns it. `what` completes "waiting until…". */
export async function until<Value>(
  what: string,
  look: () => Value | Promise<Value>,
  timeoutMs = TIMEOUT_MS,
): Promise<Exclude<NonNullable<Value>, false>> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await look();
    if (value) return value as Exclude<NonNullable<Value>, false>;
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(POLL_MS);
  }
}
