<script lang="ts">
  import { diagnosisOf } from '../../../shared/referee/findings';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { say } from '../../lib/language.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const diagnosis = $derived(diagnosisOf(timeline));
</script>

{#if diagnosis}<p>{say(diagnosis)}</p>{/if}

<style>
  p {
    padding: 0.35em 0.8em;
    border-radius: 0.75em;
    background: var(--attention-soft);
  }
</style>
