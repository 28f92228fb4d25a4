<script lang="ts">
  import { LIMITS } from '../../../shared/model/limits';
  import { mostVersionsOf, WORKSHEET_LIMITS } from '../../../shared/teaching/worksheet/limits';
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

  /** Short enough to write down. */
  const SUGGESTED_SEEDS = 10_000;

  const task = new Background<WorksheetRequest, number, WorksheetResult>(
    () => new Worker(new URL('./worksheet.worker.ts', import.meta.url), { type: 'module' }),
  );
  let versions = $state<number | null>(1);
  let seed = $state<number | null>(freshSeed() % SUGGESTED_SEEDS);

  const words = $derived(say(WORKSHEET_DIALOG_WORDS));
  const most = $derived(
    'course' in source ? mostVersionsOf(source.course) : WORKSHEET_LIMITS.versions,
  );
  const html = $derived(task.result && 'html' in task.result ? task.result.html : undefined);
  const problems = $derived(task.result && 'problems' in task.result ? task.result.problems : []);

  $effect(() => {
    if (html) download('worksheet.html', new Blob([html], { type: 'text/html' }));
  });

  function make(event: SubmitEvent): void {
    event.preventDefault();
    if (versions === null || seed === null || task.status === 'running') return;
    task.start({ source, versions, seed, language: language() });
  }
</script>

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
  <button class="primary" aria-busy={task.status === 'running'}>{words.make}</button>
  <TaskProgress {task} label={words.working} fraction={task.progress} />
  {#each problems as problem, index (index)}
    <p class="problem" role="alert">{problemSentence(problem)}</p>
  {/each}
  <p role="status">{html ? `✓ ${words.done}` : ''}</p>
</form>
