<!-- Why the clocks have stopped, if they have. -->
<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { view }: { view: StudentView } = $props();

  const words = $derived(say(STUDENT_WORDS));
</script>

{#if view.paused}
  <p class="paused" role="alert">{words.paused}</p>
{:else if view.hold}
  <p class="warning" role="status">{words.hold[view.hold]}</p>
{/if}

<style>
  .paused {
    padding: 0.4rem;
    border-radius: var(--radius);
    background: var(--attention);
    font-weight: 700;
    text-align: center;
  }
</style>
