<script lang="ts">
  import { say } from '../../lib/language.svelte';
  import { LEGEND_WORDS } from '../../locales/legend';
  import { legendOf } from './legend-entries';
  import Sample from './Sample.svelte';
  import type { SpaceTime } from './space-time';

  let { diagrams }: { diagrams: SpaceTime[] } = $props();
</script>

<ul>
  {#each legendOf(diagrams) as entry (entry)}
    <li>
      <svg viewBox="-14 -11 28 22" aria-hidden="true"><Sample {entry} /></svg>
      {say(LEGEND_WORDS)[entry]}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.9em;
    margin: 0;
    padding: 0;
    color: var(--aside-colour, var(--muted));
    font-size: var(--aside-size, 0.8em);
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.2em;
    align-items: center;
  }

  svg {
    width: 1.8em;
  }
</style>
