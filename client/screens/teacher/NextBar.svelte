<!-- Where the lecture is, and the one button that leads it. -->
<script lang="ts">
  import type { ElectionPhase } from '../../../shared/protocol';
  import { titleOf } from '../../../shared/teaching/course/ready';
  import { clickOf } from '../../components/room/clicker-keys';
  import { NextButton } from '../../components/room/next-button.svelte';
  import Confirm from '../../controls/Confirm.svelte';
  import { say } from '../../lib/language.svelte';
  import { LIVE_WORDS } from '../../locales/console-live';
  import { SETUP_WORDS } from '../../locales/console-setup';
  import { LECTURE_WORDS } from '../../locales/lecture';
  import { nameOf } from '../../rounds';
  import type { RoomActions } from './room-actions';
  import type { LectureView } from './views';
  import { isAnyPlaying } from './views';

  let { view, room, onend }: { view: LectureView; room: RoomActions; onend(): void } = $props();

  const words = $derived(say(LECTURE_WORDS));
  const { place, heading } = $derived(view.delivery);
  const button = new NextButton(
    () => view.delivery,
    (press) => room.step(press),
  );
  const following = $derived(place.next?.to === 'round' && view.course.rounds[place.upcoming]);
  const title = $derived(say(heading?.title ?? titleOf(view.course)));
  /** A phase that was picked while tables still play. */
  let wanted = $state<ElectionPhase>();

  function goTo(phase: ElectionPhase): Promise<boolean> {
    return room.send({ type: 'go-to', after: place.presses, phase });
  }

  function pick(phase: ElectionPhase): void {
    if (phase !== 'play' && isAnyPlaying(view.delivery)) wanted = phase;
    else void goTo(phase);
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
    if (stride < 0) button.back();
    else button.press();
  }
</script>

<svelte:window {onkeydown} />

<section class="card next-bar" aria-label={words.lecture} data-presses={place.presses}>
  <div class="where">
    <h2 dir="auto">{title}</h2>
    {#if place.phases.length > 0}
      <ol>
        {#each place.phases as phase (phase)}
          <li>
            <button
              aria-current={phase === place.at ? 'step' : undefined}
              disabled={phase === 'predict' || place.at === 'predict'}
              onclick={() => pick(phase)}
            >
              {words.steps[phase]}
            </button>
          </li>
        {/each}
      </ol>
    {:else}
      <p class="muted">{place.at === 'lobby' ? words.firstStep : words.steps[place.at]}</p>
    {/if}
  </div>
  <div class="row others">
    {#if place.isAside}
      <button class="small" onclick={() => room.send({ type: 'resume' })}>{words.resume}</button>
    {:else if button.skipLabel}
      <button class="small quiet" onclick={() => button.skip()}>{button.skipLabel}</button>
    {/if}
    <button class="small quiet" disabled={!place.mayGoBack} onclick={() => button.back()}>
      {words.back}
    </button>
  </div>
  <button class="primary next" onclick={(click) => (button.label ? button.press(click) : onend())}>
    {button.label ?? words.results}
    {#if !button.label}
      <small>{words.end}</small>
    {:else if place.next?.interrupts}
      <small>{say(SETUP_WORDS).stillPlaying}</small>
    {:else if following}
      <small dir="auto">{nameOf(following)}</small>
    {/if}
  </button>
  {#if button.warning}<p class="warning" role="alert">{button.warning}</p>{/if}
</section>

{#if wanted}
  {const phase = $derived(wanted)}
  <Confirm
    title={say(SETUP_WORDS).stillPlaying}
    consequence={say(LIVE_WORDS).finishHelp}
    action={say(LIVE_WORDS).finishAll}
    onconfirm={() => goTo(phase)}
    onclose={() => (wanted = undefined)}
  />
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.75rem;
    align-items: start;
    padding-block: 0.75rem;
  }

  .where {
    flex: 1000 1 20rem;
    min-width: 0;
  }

  h2,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin: 0.3rem 0 0;
    padding: 0;
    list-style: none;
  }

  ol button {
    min-height: 1.75rem;
    padding: 0 0.5rem;
    border: 0;
    border-radius: 1rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 400;
    opacity: 1;
  }

  ol [aria-current] {
    background: var(--announce);
    color: var(--on-solid);
    font-weight: 700;
  }

  .others {
    flex-direction: column-reverse;
    gap: 0;
    align-items: end;
  }

  .others button {
    min-height: 1.85rem;
    padding-block: 0;
  }

  .next {
    flex: 0 0 18rem;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    min-height: 3.75rem;
    font-size: 1.05rem;
  }

  small {
    display: block;
    max-width: 100%;
    font-size: 0.8rem;
    font-weight: 400;
  }

  .warning {
    flex-basis: 100%;
  }

  /* On a phone Next comes first, so that it stays under the thumb whatever the phase. */
  @media (max-width: 48rem) {
    .next {
      flex-basis: 100%;
      order: -2;
    }

    .others {
      flex: 0 0 100%;
      flex-direction: row-reverse;
      justify-content: space-between;
      order: -1;
    }

    .others > :last-child {
      margin-right: auto;
    }

    h2 {
      font-size: 1rem;
    }
  }
</style>
