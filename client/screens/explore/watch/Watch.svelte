<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { Scenario } from '../../../../shared/model/scenario';
  import { isRing } from '../../../../shared/model/topology';
  import { finishWithBots } from '../../../../shared/referee/bots';
  import { startRun } from '../../../../shared/referee/run';
  import type { ScenarioDraft } from '../../../components/scenario/draft';
  import { draftOf, problemsInClass, problemsOf } from '../../../components/scenario/draft';
  import { withAlgorithm } from '../../../components/scenario/edit-processes';
  import HostButton from '../../../components/scenario/HostButton.svelte';
  import { openingScenario } from '../../../components/scenario/samples';
  import ScenarioEditor from '../../../components/scenario/ScenarioEditor.svelte';
  import VariantPicker from '../../../components/scenario/VariantPicker.svelte';
  import WorksheetButton from '../../../components/worksheet/WorksheetButton.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import { isSite } from '../../../lib/address';
  import { freshRandom } from '../../../lib/fresh-random';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';
  import { FRAMED } from '../framed';
  import BrokenLink from './BrokenLink.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import Embed from './Embed.svelte';
  import ExamplePicker from './ExamplePicker.svelte';
  import { LinkedScenario } from './linked-scenario.svelte';
  import LitRules from './LitRules.svelte';
  import Stage from './Stage.svelte';

  const linked = new LinkedScenario();
  let position = $state(0);
  let panel = $state<'rules' | 'setup'>('rules');
  let checking = $state(false);

  const { scenario } = $derived(linked);
  /** While it has a problem, the run on show is that of its last valid scenario. */
  let draft = $derived(draftOf(scenario));
  const unfinished = $derived(problemsOf(draft).length > 0);
  const algorithm = $derived(algorithmNamed(scenario.algorithm));
  const run = $derived(finishWithBots(startRun(algorithm, scenario, 'guided')));
  const record = $derived(run.records[position - 1]);
  const text = $derived(say(WATCH_WORDS));

  function edit(edited: ScenarioDraft): void {
    draft = edited;
    if (problemsOf(edited).length > 0) return;
    linked.edit(edited.scenario);
    position = 0;
  }

  function open(opened: Scenario): void {
    linked.open(opened);
    position = 0;
  }

  /** A related algorithm keeps the scenario, so that the two can be compared on it. */
  function chooseAlgorithm(name: string): void {
    const chosen = algorithmNamed(name);
    const related =
      chosen.family.name === algorithm.family.name ||
      (isRing(chosen.topology) && isRing(algorithm.topology));
    open(related ? withAlgorithm(scenario, name) : openingScenario(chosen, freshRandom()));
  }
</script>

<svelte:window
  onpopstate={() => {
    linked.read();
    position = 0;
    checking = false;
  }}
/>

<h1 class="visually-hidden">{text.title}</h1>

<div class="stack">
  {#if linked.problems.length > 0}<BrokenLink problems={linked.problems} />{/if}

  <div class="columns">
    <div class="stack">
      <div class="pair pickers">
        <VariantPicker hideLabel value={scenario.algorithm} onchange={chooseAlgorithm} />
        <ExamplePicker {scenario} onchange={open} />
      </div>
      <Stage
        {scenario}
        {run}
        bind:position
        outdated={unfinished}
        onchange={(changed) => linked.edit(changed)}
      />
    </div>

    <section class="stack side">
      <div class="pair">
        <button disabled={unfinished} onclick={() => (checking = true)}>{text.check}</button>
        {#if !FRAMED && !isSite()}
          <HostButton request={{ scenario }} problems={problemsInClass(draft)} label={text.host} />
        {/if}
      </div>
      <fieldset disabled={unfinished}><WorksheetButton source={{ scenario }} /></fieldset>
      <Choice
        label={text.panel}
        options={['rules', 'setup'] as const}
        nameOf={(name) => text.panels[name]}
        bind:value={panel}
      />
      {#if panel === 'rules'}
        <LitRules {algorithm} lit={record?.type === 'move' ? record.rule : undefined} />
      {:else}
        <div class="card stack editor">
          <ScenarioEditor {draft} onchange={edit} />
          <Embed address={linked.address} />
        </div>
      {/if}
    </section>
  </div>
</div>

{#if checking}
  <CheckDialog {algorithm} {scenario} onclose={() => (checking = false)} />
{/if}

<style>
  .pair {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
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

  fieldset {
    display: grid;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    font-size: 0.875rem;
  }

  .editor {
    font-size: 0.875rem;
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
