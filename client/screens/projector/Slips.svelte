<script lang="ts">
  import type { MisconceptionCount } from '../../../shared/protocol';
  import { describeSlip, situationOf } from '../../components/room/hall';
  import { say } from '../../lib/language.svelte';
  import { hallWords } from '../../locales/hall';

  let { slips, most }: { slips: MisconceptionCount[]; most: number } = $props();
</script>

{#if slips.length > 0}
  <section>
    <h2>{say(hallWords).commonSlips}</h2>
    {#each slips.slice(0, most) as slip, rank (rank)}
      <p>
        <b>{slip.count}×</b>
        {describeSlip(slip)} <span class="muted">({situationOf(slip)})</span>
      </p>
    {/each}
  </section>
{/if}

<style>
  h2 {
    font-size: 1em;
  }

  p {
    margin-top: 0.2em;
    font-size: 0.85em;
    line-height: 1.25;
  }
</style>
