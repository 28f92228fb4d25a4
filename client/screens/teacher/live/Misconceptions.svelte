<script lang="ts">
  import type { SlipCount } from '../../../../shared/protocol';
  import { misconceptionKey } from '../../../../shared/referee/misconceptions';
  import { describeSlip, situationOf } from '../../../components/room/room-text';
  import Few from '../../../controls/Few.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';

  interface Props {
    slips: SlipCount[];
    onexample: (example: SlipCount['example']) => void;
  }

  let { slips, onexample }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const hall = $derived(say(PROGRESS_WORDS));
</script>

<Panel title={hall.commonSlips}>
  {#if slips.length === 0}
    <p class="muted">{hall.noSlips}</p>
  {:else}
    <Few items={slips} first={4}>
      {#snippet children(shown)}
        <ul class="lines">
          {#each shown as slip, rank (`${slip.algorithm}/${misconceptionKey(slip)}`)}
            <li>
              <b class="count">{slip.count}×</b>
              <div id="slip-{rank}">
                {describeSlip(slip)}
                <small class="muted">
                  {situationOf(slip)} · {hall.byStudents(slip.students)}
                </small>
              </div>
              <button
                class="small"
                aria-describedby="slip-{rank}"
                onclick={() => onexample(slip.example)}
              >
                {words.example}
              </button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Few>
  {/if}
</Panel>

<style>
  .count {
    min-width: 2.25rem;
    font-size: 1.15rem;
  }
</style>
