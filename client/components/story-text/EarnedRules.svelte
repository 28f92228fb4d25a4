<!-- The rule card so far, with a gap for each line still to be earned. -->
<script lang="ts">
  import { tellingOf } from '../../../shared/model/story';
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import { rulesAt } from '../../../shared/teaching/stories/script';
  import { say } from '../../lib/language.svelte';
  import { STORY_WORDS } from '../../locales/story';
  import RuleText from './RuleText.svelte';
  import WithStory from './WithStory.svelte';

  interface Props {
    story: string;
    algorithm: string;
    /** Without it, the card is complete. */
    place?: StoryPlace;
  }

  let { story: id, algorithm, place }: Props = $props();

  const words = $derived(say(STORY_WORDS));
</script>

<WithStory {id}>
  {#snippet children(story)}
    {const earned = $derived(rulesAt(story, algorithm, place))}
    <ol aria-label={words.yourRules}>
      {#each rulesAt(story, algorithm) as { name }, index (name)}
        {const line = $derived(earned[index])}
        <li class={{ missing: !line }}>
          <span class="number" aria-hidden="true">{index + 1}</span>
          <p>
            {#if line}
              <RuleText algorithm={tellingOf(story, algorithm).algorithm} {line} />
            {:else}{words.notEarned}{/if}
          </p>
        </li>
      {/each}
    </ol>
  {/snippet}
</WithStory>

<style>
  ol {
    margin: 0;
    padding: 0;
    columns: 15em 2;
    column-gap: 1.5em;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    padding-block: 0.4em;
    break-inside: avoid;
  }

  .number {
    flex: none;
    width: 1.7em;
    border-radius: 50%;
    background: var(--right);
    color: var(--on-solid);
    font-size: 0.85em;
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
  }

  .missing {
    color: var(--muted);
  }

  .missing .number {
    background: var(--sunken);
    color: inherit;
  }
</style>
