<script lang="ts">
  import { say } from '../../../lib/language.svelte';
  import { PROGRAM_WORDS } from '../../../locales/program/page';
  import type { Python } from './python/python.svelte';

  let { python }: { python: Python } = $props();

  const words = $derived(say(PROGRAM_WORDS));
  const { status } = $derived(python);
</script>

{#if status === 'downloading' || status === 'starting'}
  <label class="row muted">
    {words.python[status]}
    {#if status === 'downloading'}<progress value={python.fraction}></progress>{:else}<progress
      ></progress>{/if}
  </label>
{:else if status !== 'ready'}
  <div class="row">
    <p class="problem" role="alert">{words.python[status]}</p>
    <button class="small" onclick={() => python.prepare()}>{words.tryAgain}</button>
  </div>
{/if}

<style>
  progress {
    flex: 1;
    accent-color: var(--announce);
  }
</style>
