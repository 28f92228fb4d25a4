<script lang="ts">
  import { LIMITS } from '../../../shared/model/limits';
  import { mostVersionsOf, WORKSHEET_LIMITS } from '../../../shared/teaching/worksheet/limits';
  import { hasAnythingToPrint } from '../../../shared/teaching/worksheet/rounds';
  import NumberField from '../../controls/NumberField.svelte';
  import TaskProgress from '../../controls/TaskProgress.svelte';
  import { Background } from '../../lib/background.svelte';
  import { download } from '../../lib/download';
  import { freshSeed } from '../../lib/fresh-random';
  import { problemSentence } from '../../lib/invalid-file';
  import { language, say } from '../../lib/language.svelte';
  import { WORKSHEET_DIALOG_WORDS } from '../../locales/worksheet';
  import type { WorksheetRequest, WorksheetResult, WorksheetSource } from './request';

  let { source }: { source: WorksheetSource } = $props();

  const FILES = [
    ['sheets', 'worksheet.html'],
    ['key', 'worksheet-key.html'],
  ] as const;

  const task = new Background<WorksheetRequest, number, WorksheetResult>(
    () => new Worker(new URL('./worksheet.worker.ts', import.meta.url), { type: 'module' }),
  );
  let versions = $state<number | null>(1);
  let seed = $state<number | null>(freshSeed());

  const words = $derived(say(WORKSHEET_DIALOG_WORDS));
  const most = $derived(
    'course' in source ? mostVersionsOf(source.course) : WORKSHEET_LIMITS.versions,
  );
  const made = $derived(task.result && 'sheets' in task.result ? task.result : undefined);
  const problems = $derived(task.result && 'problems' in task.result ? task.result.problems : []);

  function save(fileName: string, html: string): void {
    download(fileName, new Blob([html], { type: 'text/html' }));
  }

  function make(event: SubmitEvent): void {
    event.preventDefault();
    if (versions === null || seed === null || task.status === 'running') return;
    task.start({ source, versions, seed, language: language() });
  }
</script>

{#if 'course' in source && !hasAnythingToPrint(source.course)}
  <p>{words.nothingToPrint}</p>
{:else}
  <form class="stack" onsubmit={make} oninput={() => task.reset()}>
    <p>{words.about}</p>
    <NumberField
      label={words.versions}
      help={'scenario' in source ? words.aroundScenario : undefined}
      min={1}
      max={most}
      bind:value={versions}
    />
    <NumberField label={words.seed} help={words.seedHelp} max={LIMITS.seed} bind:value={seed} />
    <button class={{ primary: !made }} aria-busy={task.status === 'running'}>{words.make}</button>
    <TaskProgress {task} label={words.working} fraction={task.progress} />
    {#each problems as problem, index (index)}
      <p class="problem" role="alert">{problemSentence(problem)}</p>
    {/each}
    <p role="status">{made ? words.ready : ''}</p>
    {#if made?.givenUp}<p class="warning">{words.givenUp(made.givenUp)}</p>{/if}
    <!-- A button for each file, since browsers hold back a second download from one click. -->
    {#if made}
      <div class="row">
        {#each FILES as [part, fileName] (part)}
          <button type="button" class="primary" onclick={() => save(fileName, made[part])}>
            {words.download[part]}
          </button>
        {/each}
      </div>
    {/if}
  </form>
{/if}

<style>
  .row button {
    flex: 1;
  }
</style>
