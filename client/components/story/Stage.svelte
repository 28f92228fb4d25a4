<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Story } from '../../../shared/model/story';
  import { tellingOf } from '../../../shared/model/story';
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import { FIRST_PLACE, isTryOut, retreat } from '../../../shared/teaching/stories/place';
  import { rulesAt, shotAt } from '../../../shared/teaching/stories/script';
  import { say } from '../../lib/language.svelte';
  import { STORY_WORDS } from '../../locales/story';
  import Dots from './Dots.svelte';
  import EarnedRules from '../story-text/EarnedRules.svelte';
  import Picture from './Picture.svelte';
  import RuleText from '../story-text/RuleText.svelte';
  import StoryLine from '../story-text/StoryLine.svelte';

  interface Props {
    story: Story;
    algorithm: string;
    place: StoryPlace;
    /** Stands in for the dots. */
    top?: Snippet;
    /** Goes under the caption. */
    children?: Snippet;
  }

  let { story, algorithm, place, top, children }: Props = $props();

  /** Wider than this for its height, the words stand beside the picture. */
  const WIDE = 1.15;
  /** Sizes the whole card's text to the room for each letter, so that it about fills the stage. */
  const CARD_FILL = 0.68;

  let width = $state(0);
  let height = $state(0);
  const wide = $derived(width > height * WIDE);
  const textPx = $derived(
    wide ? Math.min(width / 44, height / 27) : Math.min(width / 26, height / 42),
  );

  const words = $derived(say(STORY_WORDS));
  // A hall's view brings an equal place with every vote, which must not start the picture again.
  const placeKey = $derived(JSON.stringify([algorithm, place]));
  const shot = $derived(shotAt(story, ...(JSON.parse(placeKey) as [string, StoryPlace])));
  const wrong = $derived(shot?.chosen?.wrongRules !== undefined);
  const card = $derived(rulesAt(story, algorithm, place));
  const before = $derived(rulesAt(story, algorithm, retreat(story, place) ?? FIRST_PLACE));
  const revised = $derived(before.length === card.length);
  const letters = $derived(card.map(({ text }) => say(text)).join('').length);
  const cardPx = $derived(CARD_FILL * Math.sqrt((width * height) / letters));
</script>

<div class="box" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={['stage', { wide, recap: !shot }]}
    tabindex={shot ? undefined : 0}
    style:font-size="max(0.9375rem, {textPx}px)"
    {@attach (stage) => void (placeKey && stage.scrollTo(0, 0))}
  >
    <div class="top">
      {#if top}{@render top()}{:else}<Dots {story} {place} />{/if}
    </div>
    <div class="shown" style:font-size={shot ? undefined : `max(0.9375rem, ${cardPx}px)`}>
      {#if shot}<Picture {shot} />{:else}<EarnedRules story={story.id} {algorithm} />{/if}
    </div>
    <div class="told">
      <div class="words" aria-live="polite">
        {#key placeKey}
          {#if shot?.chosen}
            <p class={['verdict', { wrong }]}>
              <span role="img" aria-label={wrong ? words.wrong : words.right}>
                {wrong ? '✗' : '✓'}
              </span>
              <StoryLine algorithm={shot.setUp.rules} text={say(shot.chosen.label)} />
            </p>
          {/if}
          <p class="caption">
            {#if shot}
              <StoryLine algorithm={shot.setUp.rules} text={say(shot.caption)} />
            {:else}{isTryOut(story, place) ? words.tryOutInHall : words.recap}{/if}
          </p>
          {#if shot?.earns}
            <p class="earned">
              <small>
                {(revised ? words.revisedRule : words.rule)(card.indexOf(shot.earns) + 1)}
              </small>
              <RuleText algorithm={tellingOf(story, algorithm).algorithm} line={shot.earns} />
            </p>
          {/if}
        {/key}
      </div>
      {#if shot}{@render children?.()}{/if}
    </div>
    {#if !shot && children}<div class="last">{@render children()}</div>{/if}
  </div>
</div>

<style>
  .box {
    position: relative;
    flex: 1;
    height: 100%;
    min-height: 20rem;
  }

  .stage {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'top' auto 'shown' minmax(11em, 1fr) 'told' auto / minmax(0, 1fr);
    overflow: hidden auto;
  }

  .top {
    grid-area: top;
  }

  .shown {
    grid-area: shown;
  }

  /* As tall as its longest text, so that the picture keeps still. */
  .told {
    display: flex;
    flex-direction: column;
    grid-area: told;
    gap: 0.5em;
    justify-content: space-between;
    min-height: 16.2em;
    padding: 0 4px 4px;
  }

  .words {
    display: grid;
    gap: 0.35em;
  }

  .caption {
    font-size: 1.13em;
    font-weight: 500;
    line-height: 1.35;
    animation: appear 0.3s;
  }

  .verdict {
    color: var(--right);
    font-weight: 700;
    line-height: 1.2;
  }

  .wrong {
    color: var(--wrong);
  }

  .earned {
    margin-top: 0.2em;
    padding: 0.4em 0.7em;
    border-left: 0.3em solid var(--right);
    border-radius: 0.5em;
    background: var(--right-soft);
    font-size: 0.93em;
    line-height: 1.35;
    animation: appear 0.4s 0.9s backwards;
  }

  small {
    margin-right: 0.3em;
    color: var(--right);
    font-size: 0.85em;
    font-weight: 700;
    text-transform: uppercase;
  }

  .wide {
    grid-template: 'top top' auto 'shown told' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 19.5em);
    column-gap: 1em;
  }

  /* Next keeps its place under the pointer. */
  .wide .told {
    align-self: center;
    min-height: min(100%, 23em);
  }

  .wide .words {
    gap: 0.6em;
    margin-block: auto;
  }

  .wide .caption {
    font-size: 1.4em;
  }

  .wide .earned {
    font-size: 1em;
  }

  .recap {
    grid-template: 'top' max-content 'told' max-content 'shown' 1fr / minmax(0, 1fr);
  }

  .recap .told {
    min-height: 0;
    padding-block: 0.5em;
    text-align: center;
  }

  .recap .shown {
    padding-inline: 4px;
  }

  /* After the card, so that a phone is scrolled through every rule. */
  .last {
    padding: 0.5em 4px 4px;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(0.3em);
    }
  }
</style>
