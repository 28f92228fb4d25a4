<script lang="ts">
  import { onMount } from 'svelte';
  import type { Algorithm } from '../../../../shared/model/algorithm';
  import type { RunFile } from '../../../../shared/model/run-file';
  import { RUN_FORMAT } from '../../../../shared/model/run-file';
  import type { Scenario } from '../../../../shared/model/scenario';
  import type { CheckResult } from '../../../../shared/sim/check';
  import type { Outcome } from '../../../../shared/sim/result';
  import Debrief from '../../../components/replay/Debrief.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import { locale, say } from '../../../lib/language.svelte';
  import { outcomeName } from '../../../lib/outcomes';
  import { CHECK_WORDS } from '../../../locales/check';
  import { Background } from '../../../lib/background.svelte';
  import TaskProgress from '../../../controls/TaskProgress.svelte';
  import CheckReport from './CheckReport.svelte';

  let {
    algorithm,
    scenario,
    onclose,
  }: { algorithm: Algorithm; scenario: Scenario; onclose: () => void } = $props();

  const task = new Background<Scenario, number, CheckResult>(
    () => new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' }),
  );
  let replayed = $state<Outcome>();

  const steps = $derived(replayed && task.result?.shortest[replayed]);
  const file: RunFile | undefined = $derived(
    steps && { format: RUN_FORMAT, scenario, mode: 'guided', steps },
  );
  const text = $derived(say(CHECK_WORDS));

  onMount(() => {
    task.start(scenario);
  });
</script>

<Dialog
  title={replayed ? text.shortest(outcomeName(replayed)) : text.title}
  width={file ? '80rem' : '42rem'}
  {onclose}
>
  {#if file}
    <div>
      <button
        class="small"
        onclick={() => (replayed = undefined)}
        {@attach (button) => button.focus()}
      >
        {text.back}
      </button>
    </div>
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
      <button onclick={() => task.start(scenario)}>{text.again}</button>
    {/if}
  {/if}
</Dialog>
