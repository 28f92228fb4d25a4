<script lang="ts">
  import type { SeatView } from '../../../shared/protocol';
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import type { Send } from '../../lib/reply';
  import { STUDENT_WORDS } from '../../locales/student';

  let { reason, send }: { reason: NonNullable<SeatView['bot']>; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const action = new Action();
</script>

<section class="card stack">
  <div class="stack" role="alert">
    <h2>{words.botTitle}</h2>
    <p>{words.bot[reason]}</p>
  </div>
  {#if reason !== 'teacher'}
    <button class="primary" onclick={() => action.run(() => send({ type: 'reclaim' }))}>
      {words.reclaim}
    </button>
  {/if}
  <Problem failure={action.failure} />
</section>

<style>
  section {
    margin-block: auto;
    border: 2px solid var(--attention);
    background: var(--attention-soft);
  }
</style>
