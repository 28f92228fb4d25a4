import { LIMITS } from '../../../shared/model/limits';
import { linkTo } from '../../lib/address';
import { Background } from '../../lib/background.svelte';
import type { Reading, ReadRun, RunProblem, RunRequest } from './read-run';
import { startReader } from './start-reader';

type Opened = ReadRun & { name: string; startAt?: number };

/** Opens run files in a worker. One that is refused leaves the last good one on the screen. */
export class Opener {
  /** Kept in the tab's history, so that Back and a reload find it again. */
  opened = $state.raw<Opened | undefined>(history.state?.opened);
  refused = $state.raw<{ name: string; problem: RunProblem }>();
  readonly task = new Background<RunRequest, number, Reading>(startReader);
  /** The text of `opened`, until the page is left. */
  source = $state.raw<string>();
  #reading = { name: '', text: '', whole: false };

  constructor() {
    $effect(() => {
      if (this.task.result) this.#take(this.task.result);
    });
  }

  async open(chosen: File): Promise<void> {
    const { name } = chosen;
    const tooLarge = chosen.size > LIMITS.fileBytes;
    const text = tooLarge ? undefined : await chosen.text().catch(() => undefined);
    if (text !== undefined) return this.#read(name, text, false);
    this.refused = { name, problem: { type: tooLarge ? 'too-large' : 'unreadable' } };
  }

  openWhole(): void {
    if (this.opened && this.source) this.#read(this.opened.name, this.source, true);
  }

  /** Back returns to this step. */
  keepPlace(startAt: number): void {
    const opened = history.state?.opened;
    if (opened) history.replaceState({ opened: { ...opened, startAt } }, '');
  }

  #read(name: string, text: string, whole: boolean): void {
    this.refused = undefined;
    this.#reading = { name, text, whole };
    this.task.start({ text, whole });
  }

  #take(reading: Reading): void {
    const { name, text, whole } = this.#reading;
    if ('problem' in reading) {
      this.refused = { name, ...reading };
      return;
    }
    const opened = { name, ...reading };
    this.opened = opened;
    this.source = text;
    if (!whole) history.replaceState({ opened }, '', linkTo('run'));
  }
}
