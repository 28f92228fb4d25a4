<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import { remindersIn } from '../../../shared/referee/wording';
  import { language } from '../../lib/language.svelte';

  let { algorithm, memory }: { algorithm: Algorithm; memory: Knowledge['memory'] } = $props();

  const text = $derived(memory && remindersIn(language(), algorithm, memory));
</script>

{#if text}<p class="muted">{text}</p>{/if}

<style>
  p {
    font-size: var(--small-print, 0.875rem);
    line-height: 1.3;
  }
</style>
