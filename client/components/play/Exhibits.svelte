<script lang="ts">
  import type { Algorithm, Exhibit } from '../../../shared/model/algorithm';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { phraseText } from './wording';

  /** Rows of numbers, lined up so that they can be compared at a glance. */
  let { algorithm, exhibits }: { algorithm: Algorithm; exhibits: Exhibit[] } = $props();
</script>

{#if exhibits.some(({ values }) => values.length > 0)}
  <dl>
    {#each exhibits as { phrase, values } (phrase)}
      <dt>{phraseText(algorithm, phrase)}</dt>
      <dd>
        {#each values as value, index (index)}
          <span style:--hue={210 + 137 * (value - 1)}>{value}</span>
        {:else}
          <i>{say(PLAY_WORDS).empty}</i>
        {/each}
      </dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 0.6rem;
    margin: 0.2rem 0;
    font-size: var(--small-print, 0.8125rem);
  }

  dt,
  i {
    color: var(--muted);
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin: 0;
  }

  span {
    min-width: 1.15rem;
    border-radius: 0.25rem;
    background: hsl(var(--hue) 80% 60% / 30%);
    font-weight: 700;
    text-align: center;
  }
</style>
