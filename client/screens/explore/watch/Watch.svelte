<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { finishWithBots } from '../../../../shared/referee/bots';
  import { startRun } from '../../../../shared/referee/run';
  import HostButton from '../../../components/scenario/HostButton.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';
  import VariantPicker from '../VariantPicker.svelte';
  import { freshRandom } from '../../../lib/fresh-random';
  import BrokenLink from './BrokenLink.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import Editor from './Editor.svelte';
  import { LinkedSetup } from './linked-setup.svelte';
  import LitRules from './LitRules.svelte';
  import PresetPicker from './PresetPicker.svelte';
  import type { Setup } from './setup';
  import { withAlgorithm } from './setup';
  import Stage from './Stage.svelte';

  const linked = new LinkedSetup();
  let position = $state(0);
  let panel = $state<'rules' | 'setup'>('rules');
  let checking = $state(false);

  const { setup } = $derived(linked);
  const algorithm = $derived(algorithmNamed(setup.algorithm));
  const run = $derived(finishWithBots(startRun(algorithm, setup, 'guided')));
  const record = $derived(run.records[position - 1]);
  const text = $derived(say(WATCH_WORDS));

  function edit(edited: Setup): void {
    linked.edit(edited);
    position = 0;
  }

  function open(opened: Setup): void {
    linked.open(opened);
    position = 0;
  }
</script>

<svelte:window
  onpopstate={() => {
    linked.read();
    position = 0;
  }}
/>

<h1 class="visually-hidden">{text.title}</h1>

<div class="stack">
  {#if linked.problem}<BrokenLink problem={linked.problem} />{/if}

  <div class="columns">
    <div class="stack">
      <div class="pair pickers">
        <VariantPicker
          value={setup.algorithm}
          onchange={(name) => open(withAlgorithm(setup, name, freshRandom()))}
        />
        <PresetPicker {setup} onchange={open} />
      </div>
      <Stage {setup} {run} bind:position onchange={(changed) => linked.edit(changed)} />
    </div>

    <section class="stack side">
      <div class="pair">
        <button onclick={() => (checking = true)}>{text.check}</button>
        <HostButton request={{ scenario: setup }} label={text.host} />
      </div>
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
  .pair {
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

  .pair :global(button) {
    padding-inline: 0.4rem;
  }

  .stack {
    --gap: 0.5rem;
  }

  .side > :global(.card) {
    padding: 0.75rem;
  }

  @media (min-width: 56rem) {
    .pickers {
      grid-template-columns: minmax(0, 15rem) minmax(0, 25rem);
      font-size: 1rem;
    }

    .columns {
      grid-template-columns: minmax(0, 1fr) clamp(20rem, 28vw, 25rem);
    }

    .side > :global(.card) {
      position: relative;
      max-height: max(24rem, 100vh - 11.25rem);
      overflow-y: auto;
    }
  }
</style>
