<script lang="ts">
  import type { Round } from '../../shared/teaching/rounds';
  import { ROUND_SCREENS } from '.';
  import type { NewRound } from './kind';

  let { label, onadd }: { label: string; onadd: (round: Round) => void } = $props();

  const OFFERED = Object.values(ROUND_SCREENS).flatMap<NewRound<Round>>(
    ({ newRounds }) => newRounds,
  );
</script>

<div class="row" role="group" aria-label={label}>
  <b>{label}</b>
  {#each OFFERED as offered (offered)}
    <button class="small" onclick={() => onadd(offered.make())}>
      <span aria-hidden="true">+</span>
      {offered.label()}
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 0.375rem;
  }
</style>
