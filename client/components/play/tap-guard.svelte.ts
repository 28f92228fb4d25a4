/** Longer than a double tap, shorter than reading a new input. */
const SETTLE_MS = 500;

/**
 * "Send nothing" is one tap, in the place where the last answer was sent. So after the screen has
 * changed under a finger, the button waits a moment, unless the player has touched the form since.
 */
export class TapGuard {
  settling = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  raise(): void {
    clearTimeout(this.#timer);
    this.settling = true;
    this.#timer = setTimeout(() => this.lower(), SETTLE_MS);
  }

  lower(): void {
    clearTimeout(this.#timer);
    this.settling = false;
  }

  /** `detail` counts the taps of a quick series, however slowly the page handles them. */
  allows({ detail }: MouseEvent): boolean {
    if (!this.settling && detail <= 1) return true;
    this.raise();
    return false;
  }
}
