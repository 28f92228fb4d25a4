<script lang="ts">
  import { onMount } from 'svelte';
  import type { Algorithm } from '../../../../shared/model/algorithm';
  import type { RunFile } from '../../../../shared/model/run-file';
  import { RUN_FORMAT } from '../../../../shared/model/run-file';
  import type { CheckResult } from '../../../../shared/sim/check';
  import type { Outcome } from '../../../../shared/sim/result';
  import Debrief from '../../../components/replay/Debrief.svelte';
  import { locale, say } from '../../../lib/language.svelte';
  import { CHECK_WORDS } from '../../../locales/check';
  import { outcomeName } from '../../../lib/outcomes';
  import { Background } from '../background.svelte';
  import { takeFocus } from '../focus';
  import TaskProgress from '../TaskProgress.svelte';
  import CheckReport from './CheckReport.svelte';
  import type { Setup } from './setup';

  let { algorithm, setup, onclose }: { algorithm: Algorithm; setup: Setup; onclose: () => void } =
    $props();

  const task = new Background<Setup, number, CheckResult>(
    () => new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' }),
  );
  let dialog: HTMLDialogElement;
  let replayed = $state<Outcome>();

  const steps = $derived(replayed && task.result?.shortest[replayed]);
  const file: RunFile | undefined = $derived(
    steps && { format: RUN_FORMAT, scenario: setup, mode: 'guided', steps },
  );
  const text = $derived(say(CHECK_WORDS));

  onMount(() => {
    dialog.showModal();
    task.start(setup);
  });
</script>

<dialog bind:this={dialog} class={{ wide: file }} aria-label={text.title} {onclose}>
  <div class="stack">
    <div class="row top">
      {#key replayed}
        <h2 {@attach takeFocus}>{replayed ? text.shortest(outcomeName(replayed)) : text.title}</h2>
      {/key}
      {#if file}
        <button class="small" onclick={() => (replayed = undefined)}>{text.back}</button>
      {/if}
      <button class="small" onclick={() => dialog.close()}>{text.close}</button>
    </div>

    {#if file}
      <Debrief {algorithm} {file} />
    {:else}
      <p class="muted">{text.lead}</p>
      <TaskProgress {task} label={text.searching((task.progress ?? 0).toLocaleString(locale()))} />
      <div role="status">
        {#if task.result}
          <CheckReport result={task.result} onreplay={(outcome) => (replayed = outcome)} />
        {/if}
      </div>
      {#if task.status === 'cancelled'}
        <button onclick={() => task.start(setup)}>{text.again}</button>
      {/if}
    {/if}
  </div>
</dialog>

<style>
  dialog {
    width: 42rem;
    max-width: calc(100% - 0.75rem);
    max-height: calc(100% - 0.75rem);
    padding: clamp(0.625rem, 2vw, 1.25rem);
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--paper);
    color: var(--ink);
  }

  .wide {
    width: 80rem;
  }

  dialog::backdrop {
    background: #0009;
  }

  h2 {
    flex: 1 1 12rem;
    font-size: 1.25rem;
  }
</style>
