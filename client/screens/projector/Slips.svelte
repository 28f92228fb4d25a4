<script lang="ts">
  import type { MisconceptionCount } from '../../../shared/protocol';
  import { describeSlip, situationOf } from '../../components/room/room-text';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';

  /** `brief` is for the side of live play. */
  let { slips, brief = false }: { slips: MisconceptionCount[]; brief?: boolean } = $props();

  const words = $derived(say(PROGRESS_WORDS));
  const shown = $derived(slips.slice(0, brief ? 2 : 5));
  const most = $derived(slips[0]?.count ?? 1);
</script>

<section class={{ brief }}>
  <h2>{words.commonSlips}</h2>
  {#if slips.length === 0}<p class="muted">{words.noSlips}</p>{/if}
  <ul>
    {#each shown as slip, rank (rank)}
      <li>
        <b class="count">{slip.count}×</b>
        <div>
          <b>{describeSlip(slip)}</b>
          <p class="muted">{situationOf(slip)}{brief ? '' : ` · ${words.atTables(slip.tables)}`}</p>
          {#if !brief}<div class="bar" style:width="{(100 * slip.count) / most}%"></div>{/if}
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

  .brief {
    margin-top: 0.5em;
    font-size: 0.75em;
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

  .brief ul {
    row-gap: 0.2em;
    margin-top: 0.2em;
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

  section:not(.brief) li p {
    font-size: 0.85em;
  }

  .bar {
    height: 0.25em;
    margin-top: 0.2em;
    border-radius: 1em;
    background: var(--wrong);
  }
</style>
