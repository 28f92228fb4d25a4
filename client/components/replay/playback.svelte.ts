import { clamp } from '../../../shared/drawing/geometry';

const STEP_MS = 1400;

/** Steps and plays through a timeline whose position someone else keeps. Make it in a component. */
export class Playback {
  playing = $state(false);
  /** Steps in each `STEP_MS`. */
  speed = $state(1);

  constructor(
    private readonly read: () => { position: number; length: number },
    private readonly write: (position: number) => void,
  ) {
    $effect(() => {
      const { position, length } = this;
      if (position === length) this.playing = false;
      if (!this.playing) return;
      const timer = setTimeout(() => write(position + 1), STEP_MS / this.speed);
      return () => clearTimeout(timer);
    });
  }

  get length(): number {
    return this.read().length;
  }

  /** The run can change under the position, and get shorter. */
  get position(): number {
    return Math.min(this.read().position, this.length);
  }

  /** How long a message takes to fly, for the style sheets. */
  get travel(): string {
    return `${Math.min(0.7, 0.9 / this.speed)}s`;
  }

  seek(wanted: number): void {
    this.playing = false;
    this.write(clamp(wanted, 0, this.length));
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  step(stride: number): void {
    this.seek(this.position + stride);
  }

  toggle(): void {
    const { position, length } = this;
    this.playing = !this.playing && length > 0;
    if (this.playing) this.write(position === length ? 0 : position + 1);
  }
}
