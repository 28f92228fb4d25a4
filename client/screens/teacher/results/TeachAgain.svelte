<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { Findings, SlipCount } from '../../../../shared/protocol';
  import { describeSlip, situationOf } from '../../../components/room/room-text';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';

  interface Props {
    things: Findings['teachAgain'];
    onexample?: (example: SlipCount['example']) => void;
  }

  let { things, onexample }: Props = $props();

  const id = $props.id();
  const words = $derived(say(RESULTS_WORDS));
</script>

<Panel title={words.teachAgain}>
  <ol class="lines">
    {#each things as { students, slip }, rank (rank)}
      <li>
        <div id="{id}-{rank}">
          <b>{situationOf(slip)}</b>
          <p>{words.commonest} {describeSlip(slip)}</p>
          <small class="muted">
            {say(algorithmNamed(slip.algorithm).label)} · {words.slipped(students)}
          </small>
        </div>
        {#if onexample}
          <button
            class="small"
            aria-describedby="{id}-{rank}"
            onclick={() => onexample(slip.example)}
          >
            {words.example}
          </button>
        {/if}
      </li>
    {:else}
      <li class="muted">{words.noSlips}</li>
    {/each}
  </ol>
</Panel>
