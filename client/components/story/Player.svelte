<script lang="ts">
  import { onMount } from 'svelte';
  import type { Story } from '../../../shared/model/story';
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import {
    advance,
    choicesAt,
    choose,
    FIRST_PLACE,
    isTryOut,
    retreat,
    rightChoiceAt,
    validPlace,
  } from '../../../shared/teaching/stories/place';
  import { rulesAt } from '../../../shared/teaching/stories/script';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { keepInTab, keptInTab } from '../../lib/storage';
  import { STORY_WORDS } from '../../locales/story';
  import { clickOf } from '../room/clicker-keys';
  import ChoiceList, { LETTERS } from './ChoiceList.svelte';
  import Dots from './Dots.svelte';
  import EarnedRules from '../story-text/EarnedRules.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    story: Story;
    algorithm: string;
    onfinish(): void;
    onrecap?(): void;
    finishLabel?: string;
    savedAs: string;
    autofocus?: boolean;
  }

  let { story, algorithm, onfinish, onrecap, finishLabel, savedAs, autofocus }: Props = $props();

  let root: HTMLElement;
  let cardOpen = $state(false);
  const words = $derived(say(STORY_WORDS));
  const key = $derived(`story.${savedAs}`);
  let place = $derived(validPlace(story, JSON.parse(keptInTab(key) ?? 'null') ?? FIRST_PLACE));
  const open = $derived(choicesAt(story, place));
  const right = $derived(rightChoiceAt(story, place));
  const [previous, next] = $derived([retreat(story, place), advance(story, place)]);
  const tryingOut = $derived(isTryOut(story, place));
  const earned = $derived(rulesAt(story, algorithm, place).length);

  onMount(() => {
    if (autofocus) root.focus();
  });

  function go(to: StoryPlace | undefined): void {
    if (!to) return;
    place = to;
    keepInTab(key, JSON.stringify(to));
    if (!next) onrecap?.();
    // Whatever was pressed may now go, and the keys must still come here.
    root.focus({ preventScroll: true });
  }

  /** A clicker can't choose, so it plays each wrong choice, and then the right one. */
  function goOn(): void {
    const wrong = open?.find((choice) => choice !== right);
    go(wrong === undefined ? next : choose(story, place, wrong));
  }

  function finish(): void {
    keepInTab(key, JSON.stringify(FIRST_PLACE));
    onfinish();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key: pressed, target, repeat, ctrlKey, metaKey, altKey } = event;
    // The form has keys of its own.
    if (repeat || ctrlKey || metaKey || altKey || (tryingOut && target !== root)) return;
    const click = clickOf(event);
    const letter = [...LETTERS].indexOf(pressed.toUpperCase());
    const confirms = target === root && [' ', 'Enter'].includes(pressed);
    if (click < 0) go(previous);
    else if (next && (click > 0 || (confirms && !open && !tryingOut))) goOn();
    else if (open?.includes(letter)) go(choose(story, place, letter));
    else return;
    event.preventDefault();
  }
</script>

{#snippet top()}
  <div class="top">
    <button class="quiet" disabled={!previous} onclick={() => go(previous)}>
      <span aria-hidden="true">‹</span>{words.back}
    </button>
    <Dots {story} {place} />
    {#if tryingOut}
      <button class="quiet" onclick={() => go(next)}>{words.skip}</button>
    {:else if next}
      <button class="quiet" disabled={earned === 0} onclick={() => (cardOpen = true)}>
        {words.rules}<b>{earned}</b>
      </button>
    {:else}
      <button class="quiet" onclick={() => go(FIRST_PLACE)}>{words.restart}</button>
    {/if}
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section aria-label={say(story.title)} tabindex="-1" {onkeydown} bind:this={root}>
  {#if tryingOut}
    {@render top()}
    <Loaded load={() => import('./TryOut.svelte')}>
      {#snippet children({ default: TryOut })}
        <TryOut story={story.id} {algorithm} ondone={() => go(next)} />
      {/snippet}
    </Loaded>
  {:else}
    <Stage {story} {algorithm} {place} {top}>
      <TapGuard screen={JSON.stringify(place)}>
        {#if open}
          <ChoiceList
            {story}
            {algorithm}
            {place}
            onchoose={(choice) => go(choose(story, place, choice))}
          />
        {:else if next}
          {const wrong = $derived(place.chosen !== undefined && place.chosen !== right)}
          <button class="primary next" onclick={() => go(next)}>
            {wrong ? words.takeBack : words.next}
          </button>
        {:else}
          <button class="primary next" onclick={finish}>
            {finishLabel ?? words.finish}
          </button>
        {/if}
      </TapGuard>
    </Stage>
  {/if}
</section>

{#if cardOpen}
  <Dialog light title={words.yourRules} onclose={() => (cardOpen = false)}>
    <EarnedRules story={story.id} {algorithm} {place} />
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    outline: none;
  }

  .top {
    display: grid;
    grid-template-columns: 1fr minmax(0, auto) 1fr;
    align-items: center;
  }

  .top button {
    justify-self: start;
    min-height: 2.25rem;
    padding: 0 0.4em;
    outline-offset: -3px;
    font-size: 0.875em;
    text-decoration: none;
  }

  .top button:last-child {
    justify-self: end;
  }

  .top button:disabled {
    visibility: hidden;
  }

  b {
    min-width: 1.6em;
    border-radius: 0.8em;
    background: var(--right);
    color: var(--on-solid);
    line-height: 1.6;
  }

  .next {
    width: 100%;
    max-width: 28em;
    min-height: 2.9em;
    margin-inline: auto;
    display: flex;
  }
</style>
