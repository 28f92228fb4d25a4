<script lang="ts">
  import type { RunFile } from '../../../shared/model/run-file';
  import Debrief from '../../components/replay/Debrief.svelte';
  import LanguagePicker from '../../controls/LanguagePicker.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import TaskProgress from '../../controls/TaskProgress.svelte';
  import { isSite, linkTo, pathSegments } from '../../lib/address';
  import { loadAlgorithmOfRun } from '../../lib/algorithms';
  import { say } from '../../lib/language.svelte';
  import { describeEnding } from '../../lib/outcomes';
  import { fetchRun, runLink } from '../../lib/runs';
  import { remember } from '../../lib/storage';
  import { SAVED_RUN_WORDS } from '../../locales/saved-run';
  import { pageQuery } from '../explore/query';
  import { Opener } from './opener.svelte';
  import { describeRunProblem } from './run-problem';

  const [, code, run = ''] = pathSegments();
  /** A student's page of slips links to a step, counted from 1. */
  const step = Number.parseInt(pageQuery()('step'));
  const askedAt = step > 0 ? step - 1 : undefined;

  const words = $derived(say(SAVED_RUN_WORDS));
  const opener = new Opener();
  const { opened, refused, task } = $derived(opener);
  let picker: HTMLInputElement;

  async function open(chosen: File | undefined): Promise<void> {
    if (!chosen) return;
    await opener.open(chosen);
    // A file that has been put right can then be chosen again.
    picker.value = '';
  }

  function playOn(file: RunFile, steps: number): void {
    // If this run is too large to store, an earlier one must not be played in its place.
    remember('sessionStorage', 'play-on', undefined);
    remember('sessionStorage', 'play-on', { ...file, steps: file.steps.slice(0, steps) });
    opener.keepPlace(steps);
    location.assign(linkTo('explore/practise?play-on'));
  }
</script>

<svelte:head><title>{words.title} · Ringleader</title></svelte:head>
<svelte:window
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  }}
/>

{#snippet debrief(file: RunFile, source: string, link?: string)}
  {#key file}
    <Loaded load={() => loadAlgorithmOfRun(file)}>
      {#snippet children(algorithm)}
        <div class="row title">
          <h1>{say(algorithm.label)} <span class="muted">· {source}</span></h1>
          <button class="small" onclick={() => picker.click()}>{words.open}</button>
        </div>
        <Debrief
          {algorithm}
          {file}
          {link}
          startAt={opened ? opened.startAt : askedAt}
          onplayon={(steps) => playOn(file, steps)}
        />
      {/snippet}
    </Loaded>
  {/key}
{/snippet}

<header>
  <a href={linkTo(isSite() ? 'explore' : '.')}>Ringleader</a>
  <LanguagePicker />
</header>

<main class="stack">
  <input
    type="file"
    accept=".json,application/json"
    hidden
    aria-label={words.file}
    bind:this={picker}
    onchange={() => open(picker.files?.[0])}
  />
  {#if refused}
    <p class="problem card" role="alert">
      {words.refused(refused.name)}<br />{describeRunProblem(refused.problem)}
    </p>
  {/if}
  <TaskProgress {task} label={words.reading} fraction={task.progress} />
  {#if opened?.large}
    {const { steps, ending } = $derived(opened.large)}
    <div class="invitation stack" role="status">
      <h1>{opened.name}</h1>
      <b>{describeEnding(ending)} · {words.size(steps, ending.total)}</b>
      <p class="muted">{words.large}</p>
      {#if opener.source}<button onclick={() => opener.openWhole()}>{words.showWhole}</button>{/if}
      <button class="primary" onclick={() => picker.click()}>{words.open}</button>
    </div>
  {:else if opened?.failure}
    {const { failure, name } = $derived(opened)}
    <div class="row title">
      <h1>{name}</h1>
      <button class="small" onclick={() => picker.click()}>{words.open}</button>
    </div>
    <Loaded load={() => import('../../components/program/FailureReplay.svelte')}>
      {#snippet children({ default: FailureReplay })}<FailureReplay {failure} />{/snippet}
    </Loaded>
  {:else if opened}
    {@render debrief(opened.file, opened.name)}
  {:else if code}
    <Loaded load={() => fetchRun(code, run)}>
      {#snippet children(file)}
        {@render debrief(file, words.room(code.toUpperCase()), runLink(code, run))}
      {/snippet}
    </Loaded>
  {:else}
    <div class="invitation stack">
      <h1>{words.title}</h1>
      <p class="muted">{words.help}</p>
      <button class="primary" onclick={() => picker.click()}>{words.open}</button>
    </div>
  {/if}
</main>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem max(0.75rem, 50% - 40rem + 0.75rem);
    background: var(--bar);
    color: var(--on-bar);
  }

  header a {
    font-size: 1.2rem;
    font-weight: 700;
    text-decoration: none;
  }

  main {
    max-width: 80rem;
    margin: auto;
    padding: 0.75rem 0.75rem 2rem;
  }

  .title {
    flex-wrap: nowrap;
    justify-content: space-between;
  }

  .title h1 {
    min-width: 0;
    font-size: 1.25rem;
  }

  .title button {
    max-width: 40%;
  }

  h1 span {
    font-weight: 400;
  }

  .problem {
    white-space: pre-line;
  }

  .invitation {
    justify-items: center;
    width: min(100%, 36rem);
    margin: 8vh auto 0;
    padding: 3rem 1.5rem;
    border: 2px dashed var(--outline);
    border-radius: 1rem;
    text-align: center;
  }
</style>
