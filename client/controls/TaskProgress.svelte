<script lang="ts">
  import { say } from '../lib/language.svelte';
  import { EXPLORE_WORDS } from '../locales/explore';
  import type { TaskStatus } from '../lib/background.svelte';

  interface Props {
    task: { status: TaskStatus; cancel(): void };
    /** What is being done. */
    label: string;
    /** From 0 to 1; left out while nobody can tell. */
    fraction?: number;
  }

  let { task, label, fraction }: Props = $props();
  const text = $derived(say(EXPLORE_WORDS));
</script>

{#if task.status === 'running'}
  <div class="progress">
    <label class="field">
      <span class="muted">{label}</span>
      <progress value={fraction}></progress>
    </label>
    <button type="button" class="small" onclick={() => task.cancel()}>{text.cancel}</button>
  </div>
{:else if task.status === 'cancelled'}
  <p class="muted" role="status">{text.cancelled}</p>
{:else if task.status === 'failed'}
  <p class="problem" role="alert">{text.failed}</p>
{/if}

<style>
  .progress {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.75rem;
    align-items: center;
  }

  progress {
    width: 100%;
    accent-color: var(--announce);
  }
</style>
