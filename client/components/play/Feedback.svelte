<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer, ProcessId } from '../../../shared/model/message';
  import type { Hint, Refusal } from '../../../shared/referee/hints';
  import type { Verdict } from '../../../shared/referee/judge';
  import { describeFailure } from '../../lib/failure';
  import Help from './Help.svelte';
  import LastMove from './LastMove.svelte';

  interface Props {
    algorithm: Algorithm;
    failure?: unknown;
    /** The leader that the process names now. */
    named: ProcessId | null;
    help?: { hint?: Hint; refusal?: Refusal };
    lastMove?: { answer: Answer; verdict?: Verdict };
    /** The next input needs the room, so the last move is only read aloud. */
    busy: boolean;
  }

  let { algorithm, failure, named, help, lastMove, busy }: Props = $props();
</script>

<div class="feedback" role="status">
  {#if failure}<p class="problem">{describeFailure(failure)}</p>{/if}
  {#if help?.hint || help?.refusal}
    <Help {algorithm} {named} hint={help.hint} refusal={help.refusal} />
  {/if}
  {#if lastMove}
    <div class={{ 'visually-hidden': busy }}>
      <LastMove {algorithm} answer={lastMove.answer} verdict={lastMove.verdict} />
    </div>
  {/if}
</div>

<style>
  .feedback:not(:has(> :global(:not(.visually-hidden)))) {
    margin-top: -0.4rem;
  }
</style>
