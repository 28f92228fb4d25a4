import type { Acknowledgement } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol/errors';

/** The click on a button that is being handled now. A form's `submit` does not carry it. */
let click: { button: Element; repeated: boolean } | undefined;

addEventListener(
  'click',
  ({ target, detail }) => {
    const button = (target as Element).closest('button');
    click = button ? { button, repeated: detail > 1 } : undefined;
    setTimeout(() => (click = undefined));
  },
  { capture: true },
);

/** It has failed if it throws, or gives the server's refusal. */
type Work = () => Promise<Acknowledgement | void>;

/** Does an action once however often it is clicked, and keeps how it went. */
export class Action {
  #waiting = $state(0);
  #last: { key: string; button?: Element; worked: Promise<boolean> } | undefined;
  /** For `Problem` to show. */
  failure = $state.raw<unknown>();
  /** The last action is over, and worked. */
  done = $state(false);

  get busy(): boolean {
    return this.#waiting > 0;
  }

  /**
   * Resolves to whether it worked. A double click shares its first click's result, and so does any
   * repeat before the answer comes. Where several actions may wait at once, `key` tells them apart.
   */
  run(work: Work, key = ''): Promise<boolean> {
    const last = this.#last;
    if (click?.repeated)
      return last?.button === click.button ? last.worked : Promise.resolve(false);
    if (this.busy && last?.key === key) return last.worked;
    this.#last = { key, button: click?.button, worked: this.#perform(work) };
    return this.#last.worked;
  }

  async #perform(work: Work): Promise<boolean> {
    this.#waiting++;
    this.failure = undefined;
    this.done = false;
    try {
      const answer = await work();
      if (answer && !answer.ok) throw new RequestError(answer.error, answer.detail);
      this.done = true;
      return true;
    } catch (failure) {
      this.failure = failure;
      return false;
    } finally {
      this.#waiting--;
    }
  }
}

/** For a screen that shows all its failures in one place: in the topmost dialog, if one is open. */
export const pageAction = new Action();
export const dialogs = $state({ open: 0 });
