<script lang="ts">
  import type { SlipCount } from '../../../shared/protocol';
  import { describeSlip, situationOf } from '../../components/room/room-text';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';

  let { slips }: { slips: SlipCount[] } = $props();

  const MOST_SHOWN = 5;

  const words = $derived(say(PROGRESS_WORDS));
  const shown = $derived(slips.slice(0, MOST_SHOWN));
  const most = $derived(slips[0]?.count ?? 1);
</script>

<section>
  <h2>{words.commonSlips}</h2>
  {#if slips.length === 0}<p class="muted">{words.noSlips}</p>{/if}
  <ul>
    {#each shown as slip, rank (rank)}
      <li>
        <b class="count">{slip.count}×</b>
        <div>
          <b>{describeSlip(slip)}</b>
          <p class="muted">{situationOf(slip)} · {say(PROJECTOR_WORDS).students(slip.students)}</p>
          <div class="bar" style:width="{(100 * slip.count) / most}%"></div>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    font-size: 1.2em;
    line-height: 1.25;
  }

  h2 {
    font-size: 1.25em;
  }

  ul {
    display: grid;
    gap: 0.6em;
    margin: 0.6em 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(3em, auto) minmax(0, 1fr);
    gap: 0.5em;
    align-items: center;
  }

  .count {
    font-size: 1.5em;
    text-align: end;
  }

  li p {
    font-size: 0.85em;
  }

  .bar {
    height: 0.25em;
    margin-top: 0.2em;
    border-radius: 1em;
    background: var(--wrong);
  }
</style>
