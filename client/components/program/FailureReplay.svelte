<!-- Why a program failed, over the usual replay. It marks no step as a mistake. -->
<script lang="ts">
  import type { Failure } from '../../../shared/programs/failure';
  import { correctRunOf, replayFailure, taskOf } from '../../../shared/programs/failure';
  import { tellTimers, timerSpansOf } from '../../../shared/programs/timers';
  import { soleTimeline } from '../../../shared/referee/timeline';
  import Choice from '../../controls/Choice.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { FAILURE_WORDS } from '../../locales/program/failure';
  import Replay from '../replay/Replay.svelte';
  import SavePictures from '../replay/SavePictures.svelte';

  let props: { failure: Failure } = $props();

  const RUNS = ['program', 'correct'] as const;

  const failure = $derived(props.failure);
  const words = $derived(say(FAILURE_WORDS));
  const level = $derived(taskOf(failure).levels.find(({ name }) => name === failure.level));
  let shown: (typeof RUNS)[number] = $derived(failure && 'program');
  const own = $derived(shown === 'program');
  const run = $derived(own ? replayFailure(failure).run : correctRunOf(failure));
  const spans = $derived(timerSpansOf(run));
  const timeline = $derived({ ...soleTimeline(run), mistakes: own ? [failure.at] : [] });
  let position = $derived(own ? failure.at : run.records.length);
  const printed = $derived(failure.steps[position - 1]?.printed ?? failure.printed);
</script>

{#snippet prints()}
  {#if printed}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre role="group" aria-label={words.printed} tabindex="0">{printed.trimEnd()}</pre>
  {/if}
{/snippet}

{#snippet notes()}
  {#if own}
    {#if failure.steps[position - 1]?.broken}<p class="problem">{words.broken}</p>{/if}
    <p class="timers">{tellTimers(run, spans, position, language()).join(' ')}</p>
    {@render prints()}
  {/if}
{/snippet}

<div class="stack">
  <div class="why" role="status">
    <h2>{say(failure.why)}</h2>
    {#if level && failure.steps.length > 0}
      <p>{say(level.about)}</p>
    {/if}
  </div>

  {#if failure.steps.length > 0}
    <Choice
      label={words.which}
      options={RUNS}
      nameOf={(name) => words.runs[name]}
      bind:value={shown}
    />
    <Replay
      {timeline}
      bind:position
      firstView="diagram"
      title={own ? words.size(failure.scenario.processes.length) : words.oneForm}
      {spans}
      {notes}
    />
    <div class="row"><SavePictures {timeline} {position} firstView="diagram" /></div>
  {:else}
    {@render prints()}
  {/if}
</div>

<style>
  .why {
    display: grid;
    gap: 0.35em;
    padding: 0.7em 0.9em;
    border-left: 0.3em solid var(--wrong);
    border-radius: 0.4em var(--radius) var(--radius) 0.4em;
    background: var(--wrong-soft);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.1em;
    line-height: 1.3;
  }

  .why p,
  .problem,
  .timers {
    font-size: 0.875em;
  }

  .timers {
    color: var(--muted);
  }

  pre {
    max-height: 8em;
    margin: 0.3em 0 0;
    padding: 0.3em 0.6em;
    overflow: auto;
    border-radius: 0.4em;
    background: var(--sunken);
    font-size: 0.875em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
