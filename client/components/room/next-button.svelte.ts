import type { ProjectorView, TeacherCommand, TeacherView } from '../../../shared/protocol';
import { say } from '../../lib/language.svelte';
import { LECTURE_WORDS } from '../../locales/lecture';
import { POLL_WORDS } from '../../locales/poll';

/** On a quick network the view changes between the two halves of a double click. */
const DOUBLE_CLICK_MS = 500;
const WARNING_MS = 8_000;

/** The lecture's one button, on the console or under the clicker. */
export class NextButton {
  /** The step at which the teacher was last warned that tables still play. */
  #warnedAt = $state<number>();
  #pressedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly view: () => TeacherView | ProjectorView | undefined,
    private readonly send: (command: TeacherCommand) => unknown,
  ) {}

  get label(): string | undefined {
    const words = say(LECTURE_WORDS);
    const { next, pollNext } = this.view()?.lecture ?? {};
    if (pollNext) return words.next(say(POLL_WORDS).moves[pollNext]);
    return next ? words.next(words.steps[next.name]) : undefined;
  }

  get warning(): string | undefined {
    const playing = this.#tablesPlaying();
    const isWarned = playing > 0 && this.#warnedAt === this.view()?.lecture.taken;
    return isWarned ? say(LECTURE_WORDS).stillPlaying(playing) : undefined;
  }

  /** A stray press must not end the round of a whole hall, so that takes a second one. */
  press(back = false): void {
    const lecture = this.view()?.lecture;
    const since = performance.now() - this.#pressedAt;
    const leadsTo = back ? (lecture?.pollBack ?? lecture?.previous) : this.label;
    if (!leadsTo || !lecture || since < DOUBLE_CLICK_MS) return;
    this.#pressedAt = performance.now();
    if (back || this.warning || this.#tablesPlaying() === 0) {
      this.send({ type: 'next', after: lecture.taken, back });
      return;
    }
    this.#warnedAt = lecture.taken;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#warnedAt = undefined), WARNING_MS);
  }

  #tablesPlaying(): number {
    const view = this.view();
    if (view?.lecture.step !== 'play' || view.lecture.pollNext) return 0;
    return view.tables.filter(({ status }) => status !== 'over').length;
  }
}
