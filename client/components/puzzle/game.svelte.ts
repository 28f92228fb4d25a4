import type { Algorithm } from '../../../shared/model/algorithm';
import type { Play } from '../../../shared/teaching/puzzles/play';
import { beginPlay, playSteps, withNextStep } from '../../../shared/teaching/puzzles/play';
import type { Puzzle, PuzzleStep } from '../../../shared/teaching/puzzles/puzzle';
import { recall, remember } from '../../lib/storage';

/** Playing on starts slowly enough to step in, and gathers speed. */
const PACE_MS = { first: 900, gain: 70, fastest: 260 };

/** A player's try at a puzzle, which outlasts a reload. Create it while a component initialises. */
export class Game {
  /** The steps after each thing that the player did. Catching a message changes earlier ones. */
  #history = $state.raw<PuzzleStep[][]>([]);
  /** The steps that have played by themselves, while they do. */
  #played = $state<number>();

  readonly play: Play;
  readonly next: Play | undefined;
  readonly #storageKey: string;

  constructor(algorithm: Algorithm, puzzle: Puzzle, key: string) {
    this.#storageKey = `puzzle.${key}`;
    const saved = recall<PuzzleStep[][]>('sessionStorage', this.#storageKey) ?? [];
    if (playSteps(algorithm, puzzle, saved.at(-1) ?? [])) this.#history = saved;
    this.play = $derived(
      playSteps(algorithm, puzzle, this.#history.at(-1) ?? []) ?? beginPlay(algorithm, puzzle),
    );
    this.next = $derived(withNextStep(this.play));

    $effect(() => {
      const [played, next] = [this.#played, this.next];
      if (played === undefined) return;
      if (!next) return this.pause();
      const timer = setTimeout(() => this.#playOne(next, played), played ? this.paceMs : 0);
      return () => clearTimeout(timer);
    });
  }

  get playing(): boolean {
    return this.#played !== undefined;
  }

  get paceMs(): number {
    return Math.max(PACE_MS.fastest, PACE_MS.first - PACE_MS.gain * (this.#played ?? 0));
  }

  get isFresh(): boolean {
    return this.#history.length === 0;
  }

  /** Where in the steps the latest thing was done; -1 at the beginning. */
  get latest(): number {
    const before = this.#history.at(-2) ?? [];
    return this.play.steps.findIndex(
      (step, index) => JSON.stringify(step) !== JSON.stringify(before[index]),
    );
  }

  goTo({ steps }: Play): void {
    this.pause();
    this.#keep([...this.#history, steps]);
  }

  undo(): void {
    this.pause();
    this.#keep(this.#history.slice(0, -1));
  }

  restart(): void {
    this.pause();
    this.#keep([]);
  }

  playOn(): void {
    this.#played = 0;
  }

  pause(): void {
    this.#played = undefined;
  }

  #playOne({ steps }: Play, played: number): void {
    this.#keep([...this.#history, steps]);
    this.#played = played + 1;
  }

  #keep(history: PuzzleStep[][]): void {
    this.#history = history;
    remember('sessionStorage', this.#storageKey, history);
  }
}
