import type { CommandIn, HallScreen, HallView } from '../../../shared/protocol';
import { choicesAt, storyNamed } from '../../../shared/teaching/stories';
import { say } from '../../lib/language.svelte';
import { LECTURE_WORDS } from '../../locales/lecture';

export type Press = CommandIn<'leadLecture', 'next' | 'back'>;

/** On a quick network the view changes between the two halves of a double click. */
const DOUBLE_CLICK_MS = 500;
const WARNING_MS = 8_000;

/** What Next does while it stays on this screen. */
function stepWithin(screen: HallScreen): keyof typeof LECTURE_WORDS.en.within {
  if (screen.at === 'ask') return screen.stage === 'voting' ? 'group' : 'reveal';
  if (screen.at === 'answers') return 'answer';
  if (screen.at !== 'story') return screen.at === 'recap' ? 'recap' : 'step';
  return choicesAt(storyNamed(screen.story), screen.place) ? 'choice' : 'scene';
}

/** The lecture's one button, on the console or under the clicker. */
export class NextButton {
  /** The count of presses at which the teacher was last warned that tables still play. */
  #warnedAt = $state<number>();
  #last = { at: -Infinity, wasStep: false };
  #isSending = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly view: () => HallView | undefined,
    private readonly send: (command: Press) => unknown,
  ) {}

  /** What a press will do. Undefined at the very end. */
  get label(): string | undefined {
    const words = say(LECTURE_WORDS);
    const { place, screen } = this.view() ?? {};
    if (!place?.next || !screen) return undefined;
    const { to } = place.next;
    if (to === 'round') return words.next(words.round(place.upcoming + 1));
    return words.next(to === screen.at ? words.within[stepWithin(screen)] : words.steps[to]);
  }

  /** Present while there is a rest to go past. */
  get skipLabel(): string | undefined {
    const { place, screen } = this.view() ?? {};
    const labels: Partial<Record<string, string>> = say(LECTURE_WORDS).skip;
    return screen && place?.next?.to === screen.at ? labels[screen.at] : undefined;
  }

  get warning(): string | undefined {
    const { next, presses } = this.view()?.place ?? {};
    if (!next?.interrupts || this.#warnedAt !== presses) return undefined;
    const { stops, hurries } = say(LECTURE_WORDS).stillPlaying;
    return ['round', 'recap', 'finale'].includes(next.to) ? stops : hurries;
  }

  /** A stray press must not end the play of a whole hall, so that takes a second one. */
  press(click?: MouseEvent): void {
    const { place, screen } = this.view() ?? {};
    if (!place?.next || !screen) return;
    if (!this.#accepts('position' in screen && place.next.to === screen.at, click)) return;
    if (!place.next.interrupts || this.warning) return void this.#send({ type: 'next' });
    this.#warnedAt = place.presses;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#warnedAt = undefined), WARNING_MS);
  }

  back(): void {
    const { place, screen } = this.view() ?? {};
    if (!place?.mayGoBack || !screen) return;
    if (this.#accepts('position' in screen && screen.position > 1))
      void this.#send({ type: 'back' });
  }

  skip(): void {
    if (this.skipLabel && this.#accepts()) void this.#send({ type: 'next', skip: true });
  }

  /** A replay may be stepped as fast as the teacher likes, but a run of presses stops at its end. */
  #accepts(isStep = false, click?: MouseEvent): boolean {
    const { at, wasStep } = this.#last;
    // A busy page handles the second click late, but the browser has counted it.
    const isSoon = performance.now() - at < DOUBLE_CLICK_MS || (click?.detail ?? 0) > 1;
    if (this.#isSending || (isSoon && !(isStep && wasStep))) return false;
    this.#last = { at: performance.now(), wasStep: isStep };
    return true;
  }

  async #send(press: { type: Press['type']; skip?: true }): Promise<void> {
    this.#isSending = true;
    try {
      await this.send({ ...press, after: this.view()?.place.presses ?? 0 });
    } finally {
      this.#isSending = false;
    }
  }
}
