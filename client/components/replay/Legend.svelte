<script lang="ts">
  import type { LegendEntry } from '../../../shared/drawing/diagram/legend';
  import { legendOf } from '../../../shared/drawing/diagram/legend';
  import type { SpaceTime } from '../../../shared/drawing/diagram/space-time';
  import { language } from '../../lib/language.svelte';
  import Drawn from '../network/Drawn.svelte';

  let { diagrams, first = [] }: { diagrams: SpaceTime[]; first?: LegendEntry[] } = $props();
</script>

<ul>
  {#each [...first, ...legendOf(diagrams, language())] as { sample, label } (label + sample)}
    <li>
      <svg viewBox="-14 -11 28 22" aria-hidden="true"><Drawn markup={sample} /></svg>
      {label}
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
    color: var(--muted);
    font-size: var(--aside-size, 0.8em);
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.2em;
    align-items: center;
  }

  svg {
    width: 2.35em;
  }
</style>
