<!-- A decision's choices. Those that were tried keep their place, so that the letters stay. -->
<script lang="ts" module>
  export const LETTERS = 'ABCD';
</script>

<script lang="ts">
  import type { Story } from '../../../shared/model/story';
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import { choicesAt } from '../../../shared/teaching/stories/place';
  import { shotAt } from '../../../shared/teaching/stories/script';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { STORY_WORDS } from '../../locales/story';
  import StoryLine from '../story-text/StoryLine.svelte';

  interface Props {
    story: Story;
    algorithm: string;
    place: StoryPlace;
    chosen?: number;
    /** By choice. */
    votes?: readonly number[];
    /** Without it, the choices are only to be read. */
    onchoose?: (choice: number) => void;
  }

  let { story, algorithm, place, chosen, votes, onchoose }: Props = $props();

  const words = $derived(say(STORY_WORDS));
  const open = $derived(choicesAt(story, place));
  const shot = $derived(shotAt(story, algorithm, place));
  const asked = $derived(`${place.scene}/${open}`);
  const voters = $derived(votes?.reduce((sum, count) => sum + count, 0) || 1);
</script>

{#if open && shot}
  <!-- The choices come up where Next has just been tapped. -->
  <TapGuard screen={asked}>
    <div class="choices" role="group" aria-label={words.choices}>
      {#each shot.choices ?? [] as { label }, choice (choice)}
        {const tried = $derived(!open.includes(choice))}
        {const count = $derived(votes && !tried ? (votes[choice] ?? 0) : undefined)}
        {#snippet face()}
          <span class="letter" aria-hidden="true">{tried ? '✗' : LETTERS[choice]}</span>
          <span class="label"><StoryLine algorithm={shot.setUp.rules} text={say(label)} /></span>
          {#if tried}<span class="visually-hidden">{words.tried}</span>{/if}
          {#if count !== undefined}<b>{count}</b>{/if}
        {/snippet}
        {#if onchoose}
          <button
            class={['choice', { tried, primary: choice === chosen }]}
            disabled={tried}
            aria-pressed={chosen === undefined ? undefined : choice === chosen}
            onclick={() => onchoose(choice)}
          >
            {@render face()}
          </button>
        {:else}
          <p class={['choice', { tried }]} style:--share="{(100 * (count ?? 0)) / voters}%">
            {@render face()}
          </p>
        {/if}
      {/each}
    </div>
  </TapGuard>
{/if}

<style>
  .choices {
    display: grid;
    gap: 0.35em;
  }

  .choice {
    display: flex;
    gap: 0.55em;
    align-items: center;
    min-height: max(2.75rem, 2.75em);
    padding: 0.2em 0.6em 0.2em 0.5em;
    border-radius: 0.75em;
    font-weight: 600;
    line-height: 1.2;
    text-align: start;
  }

  p {
    border: 1.5px solid var(--outline);
    background: linear-gradient(var(--attention) 0 0) 0 / var(--share) no-repeat var(--surface);
    transition: background-size 0.4s;
  }

  .letter {
    flex: none;
    width: 1.7em;
    border-radius: 50%;
    background: var(--sunken);
    color: var(--ink);
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
  }

  .label {
    flex: 1;
    min-width: 0;
  }

  .choice.tried {
    border-color: var(--line);
    background: none;
    color: var(--muted);
    font-weight: 400;
    opacity: 1;
  }

  .tried .label {
    text-decoration: line-through;
  }

  .tried .letter {
    background: var(--wrong-soft);
    color: var(--wrong);
  }
</style>
