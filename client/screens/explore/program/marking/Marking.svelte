<!-- A teacher's side of the page. Nothing in it leaves the browser, and nothing is stored. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ProgramTask } from '../../../../../shared/model/program-task';
  import type { Failure } from '../../../../../shared/programs/failure';
  import { CLASS_LIMITS } from '../../../../../shared/programs/submissions';
  import FailureReplay from '../../../../components/program/FailureReplay.svelte';
  import Dialog from '../../../../controls/Dialog.svelte';
  import { say } from '../../../../lib/language.svelte';
  import { MARKING_WORDS } from '../../../../locales/program/marking';
  import type { Picked } from '../dropped';
  import { picked } from '../dropped';
  import type { Python } from '../python/python.svelte';
  import PythonStatus from '../PythonStatus.svelte';
  import { ClassMarks } from './class-marks.svelte';
  import Downloads from './Downloads.svelte';
  import MarksTable from './MarksTable.svelte';
  import type { Row } from './rows';
  import { commonestBugs, isWaiting } from './rows';

  interface Props {
    task: ProgramTask;
    python: Python;
    /** The latest files that were dropped on the page. */
    dropped?: Picked[];
  }

  let { task, python, dropped }: Props = $props();

  const MOST_BUGS = 5;

  const marks = untrack(() => new ClassMarks(task, python));
  const words = $derived(say(MARKING_WORDS));
  const { rows, problem } = $derived(marks);
  const done = $derived(rows.length - rows.filter(isWaiting).length);
  const bugs = $derived(commonestBugs(rows).slice(0, MOST_BUGS));
  const offered = $derived(python.confined);
  let opened = $state.raw<{ row: Row; failure: Failure }>();
  let filePicker = $state<HTMLInputElement>();
  let folderPicker = $state<HTMLInputElement>();

  $effect(() => {
    const files = dropped;
    if (files && offered) untrack(() => marks.add(files));
  });

  function pick({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
    const files = [...(picker.files ?? [])].map(picked);
    picker.value = '';
    void marks.add(files);
  }
</script>

<svelte:window onbeforeunload={(event) => rows.length > 0 && event.preventDefault()} />

<PythonStatus {python} />
{#if offered}
  <div class={['drop', { first: rows.length === 0 }]}>
    <p><b>{rows.length === 0 ? words.drop(say(task.title)) : words.dropMore}</b></p>
    <div class="row">
      <button class={rows.length === 0 ? 'primary' : 'small'} onclick={() => filePicker?.click()}>
        {words.chooseFiles}
      </button>
      <button class={{ small: rows.length > 0 }} onclick={() => folderPicker?.click()}>
        {words.chooseFolder}
      </button>
    </div>
    {#if rows.length === 0}<p class="muted">{words.help}</p>{/if}
    <input
      type="file"
      accept=".zip,.py,.csv"
      multiple
      hidden
      aria-label={words.chooseFiles}
      onchange={pick}
      bind:this={filePicker}
    />
    <input
      type="file"
      webkitdirectory
      hidden
      aria-label={words.chooseFolder}
      onchange={pick}
      bind:this={folderPicker}
    />
  </div>
{:else if python.status === 'ready'}
  <p class="warning" role="alert">{words.notConfined}</p>
{/if}

{#if problem}
  <p class="problem" role="alert">
    {problem === 'too-large'
      ? words.tooLarge(CLASS_LIMITS.students, CLASS_LIMITS.bytes / 1e6)
      : words.problems[problem]}
  </p>
{/if}

{#if done < rows.length}
  <div class="row">
    <label class="row progress">
      {words.progress(done, rows.length)}<progress max={rows.length} value={done}></progress>
    </label>
    <button class="small" onclick={() => (marks.current ? marks.pause() : marks.goOn())}>
      {marks.current ? words.pause : words.goOn}
    </button>
  </div>
{:else}
  <Downloads {task} {rows} sheet={marks.sheet} />
{/if}

{#if bugs.length > 0}
  <h2>{words.commonest}</h2>
  <ol class="row">
    {#each bugs as { title, students, example } (title)}
      <li>
        <button class="small" onclick={() => (opened = example)}><b>{students}×</b> {title}</button>
      </li>
    {/each}
  </ol>
{/if}

{#if rows.length > 0}
  <MarksTable {task} {rows} onopen={(row, failure) => (opened = { row, failure })} />
{/if}

{#if opened}
  {const { student, file, source } = $derived(opened.row.submission)}
  <Dialog title={student} width="56rem" light onclose={() => (opened = undefined)}>
    <FailureReplay failure={opened.failure} />
    <details>
      <summary><bdi>{file}</bdi></summary>
      <ol class="source" translate="no">
        {#each source?.split(/\r\n?|\n/) ?? [] as line, index (index)}<li>{line}</li>{/each}
      </ol>
    </details>
  </Dialog>
{/if}

<style>
  .drop {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 1rem;
    border: 2px dashed var(--outline);
    border-radius: 1rem;
  }

  .first {
    flex-direction: column;
    gap: 1rem;
    width: min(100%, 40rem);
    margin: 6vh auto 0;
    padding: 2.5rem 1.5rem;
    text-align: center;
  }

  .first .row {
    justify-content: center;
  }

  .progress,
  progress {
    flex: 1;
    accent-color: var(--announce);
  }

  h2 {
    margin-top: 0.4rem;
    font-size: 1rem;
  }

  ol.row {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    font-weight: 400;
    text-align: start;
  }

  .source {
    padding-left: 3.5em;
    font:
      0.875em ui-monospace,
      Menlo,
      Consolas,
      monospace;
    white-space: pre-wrap;
  }
</style>
