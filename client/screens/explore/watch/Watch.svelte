<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { ProcessId } from '../../../../shared/model/message';
  import { finishWithBots } from '../../../../shared/referee/bots';
  import { startRun } from '../../../../shared/referee/run';
  import { outcomeOf } from '../../../../shared/sim/result';
  import Player from '../../../components/replay/Player.svelte';
  import HostButton from '../../../components/scenario/HostButton.svelte';
  import { say } from '../../../lib/language.svelte';
  import { watchText } from '../../../locales/watch';
  import Choice from '../Choice.svelte';
  import VariantPicker from '../VariantPicker.svelte';
  import { freshRandom } from '../fresh-random';
  import BrokenLink from './BrokenLink.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import Editor from './Editor.svelte';
  import { LinkedSetup } from './linked-setup.svelte';
  import LitRules from './LitRules.svelte';
  import PresetPicker from './PresetPicker.svelte';
  import type { Setup } from './setup';
  import { withAlgorithm } from './setup';
  import {
    hasEvent,
    isDownAt,
    MOST_EVENTS,
    startersOf,
    toggleDown,
    toggleStarter,
  } from './setup-events';

  const linked = new LinkedSetup();
  let position = $state(0);
  let tool = $state<'start' | 'crash'>('start');
  let panel = $state<'rules' | 'setup'>('rules');
  let checking = $state(false);
  let lastClick = $state<{ what: keyof typeof text.clicked; id: ProcessId; at: number }>();

  const { setup } = $derived(linked);
  const algorithm = $derived(algorithmNamed(setup.algorithm));
  const run = $derived(finishWithBots(startRun(algorithm, setup, 'guided')));
  const record = $derived(run.records[position - 1]);
  /** In mid-run a click acts on the next tick, so that what has been watched stays as it was. */
  const clickTick = $derived(record ? record.tick + 1 : 0);
  const text = $derived(say(watchText));

  function rewind(): void {
    position = 0;
    lastClick = undefined;
  }

  function edit(edited: Setup): void {
    linked.edit(edited);
    rewind();
  }

  function open(opened: Setup): void {
    linked.open(opened);
    rewind();
  }

  function pick(id: ProcessId): void {
    const at = clickTick;
    linked.edit((tool === 'start' ? toggleStarter : toggleDown)(setup, id, at));
    const started = hasEvent(setup, 'start', id, at) ? 'starts' : 'stays';
    const crashed = isDownAt(setup, id, at) ? 'down' : 'up';
    lastClick = { what: tool === 'start' ? started : crashed, id, at };
  }
</script>

<svelte:window
  onpopstate={() => {
    linked.read();
    rewind();
  }}
/>

<h1 class="visually-hidden">{text.title}</h1>

<div class="stack">
  {#if linked.problem}<BrokenLink problem={linked.problem} />{/if}

  <div class="toolbar">
    <VariantPicker
      value={setup.algorithm}
      onchange={(name) => open(withAlgorithm(setup, name, freshRandom()))}
    />
    <PresetPicker {setup} onchange={open} />
    <button onclick={() => (checking = true)}>{text.check}</button>
    <HostButton request={{ scenario: setup }} label={text.host} />
  </div>

  <div class="columns">
    <section class="stack stage">
      <div class="row">
        <span class="muted">{text.clickTo}</span>
        <Choice
          label={text.clickTo}
          options={['start', 'crash'] as const}
          nameOf={(name) => text.tools[name]}
          bind:value={tool}
        />
        <span class="note" role="status">
          {#if setup.events.length >= MOST_EVENTS}
            {text.mostEvents(MOST_EVENTS)}
          {:else if run.records.length === 0}
            {text.nobodyStarts}
          {:else if lastClick?.at === clickTick}
            {text.clicked[lastClick.what](lastClick.id, lastClick.at)}
          {:else if outcomeOf(run.world) === 'endless'}
            {text.budgetSpent(run.world.moves)}
          {/if}
        </span>
      </div>
      <Player {run} bind:position onpick={pick} selected={startersOf(setup, clickTick)} />
    </section>

    <section class="stack side">
      <Choice
        label={text.panel}
        options={['rules', 'setup'] as const}
        nameOf={(name) => text.panels[name]}
        bind:value={panel}
      />
      {#if panel === 'rules'}
        <LitRules {algorithm} lit={record?.type === 'move' ? record.rule : undefined} />
      {:else}
        <div class="card"><Editor {setup} onchange={edit} /></div>
      {/if}
    </section>
  </div>
</div>

{#if checking}
  <CheckDialog {algorithm} {setup} onclose={() => (checking = false)} />
{/if}

<style>
  .toolbar {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
    align-items: start;
    font-size: 0.875rem;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }

  .stage,
  .side {
    --gap: 0.5rem;
  }

  .stage > .row {
    font-size: 0.875rem;
  }

  .note {
    font-weight: 600;
  }

  .side > :global(.card) {
    padding: 0.75rem;
  }

  /* Short enough for a phone to show the lit rule and the network together. */
  .side > :global(section) {
    max-height: 16rem;
  }

  @media (min-width: 56rem) {
    .toolbar {
      grid-template-columns: minmax(0, 15rem) minmax(0, 21rem) auto auto;
      justify-content: start;
      font-size: 1rem;
    }

    .columns {
      grid-template-columns: minmax(0, 1fr) clamp(20rem, 28vw, 25rem);
    }

    .side > :global(.card) {
      max-height: max(24rem, 100vh - 11rem);
      overflow-y: auto;
    }
  }
</style>
