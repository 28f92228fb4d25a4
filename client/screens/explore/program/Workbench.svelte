<!-- A student's side of the page: the editor, and what became of the program. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { ProgramTask } from '../../../../shared/model/program-task';
  import { decodeText } from '../../../../shared/programs/decode';
  import { PROGRAM_LIMITS } from '../../../../shared/programs/program';
  import { pythonStarter } from '../../../../shared/programs/starter';
  import FailureReplay from '../../../components/program/FailureReplay.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import FileButton from '../../../controls/FileButton.svelte';
  import Tabs from '../../../controls/Tabs.svelte';
  import { download } from '../../../lib/download';
  import { language, say } from '../../../lib/language.svelte';
  import { canRemember, recall, remember } from '../../../lib/storage';
  import { PROGRAM_WORDS } from '../../../locales/program/page';
  import Brief from './Brief.svelte';
  import Editor from './Editor.svelte';
  import Levels from './Levels.svelte';
  import Passed from './Passed.svelte';
  import type { Python } from './python/python.svelte';
  import PythonStatus from './PythonStatus.svelte';
  import { Tryout } from './tryout.svelte';

  let props: { task: ProgramTask; python: Python } = $props();

  const { task, python } = untrack(() => props);
  const key = `program.${task.name}`;
  const fileName = `${task.name}.py`;
  const tryout = new Tryout(task, python);

  const words = $derived(say(PROGRAM_WORDS));
  const starter = $derived(pythonStarter(task, language()));
  /** Undefined until the student has written something. An emptied editor begins again on reload. */
  let written = $state(recall<string>('localStorage', key) || undefined);
  const source = $derived(written ?? starter);
  const running = $derived(tryout.status === 'running');
  const edited = $derived(source !== tryout.source);
  let tab = $state<'task' | 'result'>('task');
  let opening = $state<{ name: string; source: string }>();
  let refused = $state<string>();
  let outcome: HTMLElement;

  function write(text: string): void {
    if (text === source) return;
    written = text;
    remember('localStorage', key, text);
  }

  async function run(): Promise<void> {
    tab = 'result';
    await tryout.run(source);
    await tick();
    // On a phone the result lies below the editor.
    if (tryout.status === 'done' && outcome.getBoundingClientRect().top > innerHeight / 2)
      outcome.scrollIntoView();
  }

  async function read(file: File): Promise<string | undefined> {
    if (file.size > PROGRAM_LIMITS.sourceBytes) return undefined;
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    return text.includes('\0') ? undefined : text.replaceAll(/\r\n?/g, '\n');
  }

  export async function open(file: File): Promise<void> {
    const text = await read(file).catch(() => undefined);
    refused = text === undefined ? file.name : undefined;
    if (text === undefined) return;
    if (source === starter || source === text) write(text);
    else opening = { name: file.name, source: text };
  }
</script>

<!-- Two tabs show one program, so that neither writes over newer work. -->
<svelte:window onstorage={() => (written = recall<string>('localStorage', key) ?? written)} />

<Levels levels={task.levels} results={tryout.results} {running} />

<div class="columns">
  <div class="stack writing">
    <Editor
      {source}
      blamed={edited ? undefined : tryout.failure?.sourceLine}
      onchange={write}
      onrun={run}
    />
    <div class="row">
      <button
        class={['run', { primary: !running }]}
        onclick={() => (running ? tryout.stop() : run())}
      >
        {running ? words.stop : words.run}
      </button>
      <button onclick={() => download(fileName, new Blob([source], { type: 'text/x-python' }))}>
        {words.save(fileName)}
      </button>
      <FileButton label={words.open} accept=".py" onpick={open} />
    </div>
    <PythonStatus {python} />
    {#if refused}
      <p class="problem" role="alert">
        {words.notPython(refused, PROGRAM_LIMITS.sourceBytes / 1000)}
      </p>
    {/if}
    {#if !canRemember('localStorage')}<p class="warning">{words.forgets}</p>{/if}
  </div>

  <section class="stack" bind:this={outcome}>
    <Tabs
      label={words.panels}
      tabs={['task', 'result'] as const}
      nameOf={(name) => words.tabs[name]}
      bind:current={tab}
    >
      {#if tab === 'task'}
        <Brief {task} />
      {:else if tryout.status !== 'done'}
        <p class="muted" role="status">{words.status[tryout.status]}</p>
      {:else}
        {#if tryout.failure}
          <FailureReplay failure={tryout.failure} />
        {:else if tryout.costs}
          <Passed {task} costs={tryout.costs} />
        {/if}
        {#if edited}<p class="warning">{words.edited}</p>{/if}
      {/if}
    </Tabs>
  </section>
</div>

{#if opening}
  {const { name, source: text } = $derived(opening)}
  <Confirm
    title={words.replace.title(name)}
    consequence={words.replace.consequence}
    action={words.replace.action}
    onconfirm={async () => {
      write(text);
      return true;
    }}
    onclose={() => (opening = undefined)}
  />
{/if}

<style>
  .columns {
    --editor-height: max(15rem, 100dvh - 23rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1.25rem;
    align-items: start;
  }

  .writing {
    --gap: 0.4rem;
  }

  /* On a phone, tabs reach a little further out than this page's margin. */
  section :global([role='tablist']) {
    margin-inline: 0;
  }

  .run {
    flex: 1 0 100%;
  }

  @media (min-width: 56rem) {
    .columns {
      --editor-height: max(18rem, 100dvh - 16rem);
      grid-template-columns: minmax(0, 9fr) minmax(0, 11fr);
    }

    .run {
      flex-basis: 7rem;
    }

    .writing {
      position: sticky;
      top: 0.5rem;
    }
  }
</style>
