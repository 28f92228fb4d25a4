<script lang="ts">
  import type { Finding } from '../../../../shared/lab/findings';
  import { say } from '../../../lib/language.svelte';

  const MARKS = { gain: '✓', cost: '✕', none: '=' };

  let { findings }: { findings: Finding[] } = $props();
</script>

<ul>
  {#each findings as { effect, text }, index (index)}
    <li class={effect}><span aria-hidden="true">{MARKS[effect]}</span> {say(text)}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-content: start;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.15rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--sunken);
    font-size: 0.875rem;
    font-weight: 600;
  }

  .gain {
    background: var(--right-soft);
  }

  .cost {
    background: var(--wrong-soft);
  }
</style>
