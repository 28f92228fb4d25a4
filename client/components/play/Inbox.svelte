<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { WaitingInput } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import InputLine from './InputLine.svelte';

  interface Props {
    algorithm: Algorithm;
    inputs: WaitingInput[];
    current: number | undefined;
    onchoose(serial: number): void;
  }

  let { algorithm, inputs, current, onchoose }: Props = $props();
</script>

{#each inputs as input (input.serial)}
  <button
    disabled={!input.offered}
    aria-pressed={input.serial === current}
    onclick={() => onchoose(input.serial)}
  >
    <InputLine {algorithm} {input} />
    {#if !input.offered}<small>{say(PLAY_WORDS).queued}</small>{/if}
  </button>
{/each}

<style>
  button {
    justify-content: space-between;
    font-weight: 400;
    text-align: left;
  }
</style>
