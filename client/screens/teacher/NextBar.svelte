<script lang="ts">
  import type { TeacherView } from '../../../shared/protocol';
  import type { CourseRound } from '../../../shared/teaching/course/course';
  import { clickOf } from '../../components/room/clicker-keys';
  import { courseRoundTitle } from '../../components/room/course-text';
  import { NextButton } from '../../components/room/next-button.svelte';
  import { say } from '../../lib/language.svelte';
  import { LIVE_WORDS } from '../../locales/console-live';
  import { LECTURE_WORDS } from '../../locales/lecture';
  import type { RoomActions } from './room-actions';

  let { view, room, onend }: { view: TeacherView; room: RoomActions; onend(): void } = $props();

  const words = $derived(say(LECTURE_WORDS));
  const { course, step, next, previous, current, upcoming } = $derived(view.lecture);
  const button = new NextButton(
    () => view,
    (command) => room.send(command),
  );

  const following = $derived(
    next?.round === upcoming && current.index !== upcoming ? course.rounds[upcoming] : undefined,
  );

  function titleOf(round: CourseRound, index: number): string {
    const place =
      course.rounds.length > 1 ? `${words.place(index + 1, course.rounds.length)} · ` : '';
    return place + courseRoundTitle(round);
  }

  /** Arrows belong to whatever has the focus, and up and down to the page. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    const stride = clickOf(event);
    if (!stride || document.querySelector('dialog[open]') || !(target instanceof Element)) return;
    const isFree = target === document.body || target.closest('.next-bar') !== null;
    if (!key.startsWith('Page') && !(isFree && /Left|Right/.test(key))) return;
    if (target.matches('textarea')) return;
    event.preventDefault();
    button.press(stride < 0);
  }
</script>

<svelte:window {onkeydown} />

<section class="card next-bar" aria-label={words.lecture}>
  <div class="where">
    <h2>{titleOf(current.round, current.index)}</h2>
    <ol>
      {#each current.steps as name (name)}
        <li aria-current={name === step ? 'step' : undefined}>{words.steps[name]}</li>
      {/each}
    </ol>
  </div>
  {#if previous && !view.lecture.pollBack}<button class="quiet" onclick={() => button.press(true)}>
      {words.back}
    </button>{/if}
  <button class="primary next" onclick={() => (button.label ? button.press() : onend())}>
    {button.label ?? (course.title ? words.results : say(LIVE_WORDS).planNext)}
    {#if !button.label}
      <small>{words.end}</small>
    {:else if following && !view.lecture.pollNext}
      <small>{titleOf(following, upcoming)}</small>
    {/if}
  </button>
  {#if button.warning}<p class="warning" role="alert">{button.warning}</p>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    align-items: center;
    padding-block: 0.75rem;
  }

  .where {
    flex: 1000 1 20rem;
    min-width: 0;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin: 0.4rem 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.875rem;
    list-style: none;
  }

  li {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
  }

  [aria-current] {
    background: var(--announce);
    color: var(--on-solid);
    font-weight: 700;
  }

  .next {
    flex: 1 1 17rem;
    flex-direction: column;
    gap: 0;
    min-height: 3.75rem;
    font-size: 1.2rem;
  }

  small {
    display: block;
    font-size: 0.8rem;
    font-weight: 400;
  }

  p {
    flex-basis: 100%;
    margin-top: 0.5rem;
  }
</style>
