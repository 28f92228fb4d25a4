<!-- The one editor of a scenario. What it offers follows from the algorithm's own declarations. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { Problem } from '../../../shared/model/problems';
  import type { Scenario } from '../../../shared/model/scenario';
  import { pathOf } from '../../../shared/model/settings';
  import { isRing } from '../../../shared/model/topology';
  import { COURSE_LIMITS } from '../../../shared/teaching/rounds/limits';
  import { freshRandom } from '../../lib/fresh-random';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import type { ScenarioDraft } from './draft';
  import { problemsInClass, withScenario } from './draft';
  import { isDownAt, startsAt, toggleDown, toggleStarter } from './edit-events';
  import { addProcess, FEWEST_PROCESSES, removeLastProcess, shuffleIds } from './edit-processes';
  import EventList from './EventList.svelte';
  import GraphFields from './GraphFields.svelte';
  import NetworkFields from './NetworkFields.svelte';
  import Problems from './Problems.svelte';
  import ProcessToggles from './ProcessToggles.svelte';
  import DraftField from './DraftField.svelte';
  import { EDGES, PROCESSES } from './typed-fields';

  let { draft, onchange }: { draft: ScenarioDraft; onchange: (draft: ScenarioDraft) => void } =
    $props();

  const SHOWN_AT_FIRST = ['processes', 'edges', 'down', 'events'];

  const { scenario } = $derived(draft);
  const { processes } = $derived(scenario);
  const algorithm = $derived(algorithmNamed(scenario.algorithm));
  const words = $derived(say(SCENARIO_WORDS));
  const problems = $derived(problemsInClass(draft));
  const others = $derived(problems.filter(({ path }) => !SHOWN_AT_FIRST.includes(`${path[0]}`)));

  function edit(changed: Scenario): void {
    onchange(withScenario(draft, changed));
  }

  function settingNamed({ path }: Problem): string | undefined {
    const setting = algorithm.settings.find((each) =>
      pathOf(each).every((key, n) => key === path[n]),
    );
    if (!setting) return undefined;
    const id = setting.type === 'lists' ? path[pathOf(setting).length] : undefined;
    return id === undefined ? say(setting.label) : `${say(setting.label)}, P${id}`;
  }
</script>

<!-- It stands right under its field, so it need not name it. -->
{#snippet problemsWith(field: string)}
  <Problems problems={problems.filter(({ path }) => path[0] === field)} placeOf={() => ''} />
{/snippet}

<div class="stack editor">
  <DraftField
    label={words.processes}
    help={isRing(algorithm.topology) ? words.ringHelp : words.processesHelp}
    field={PROCESSES}
    {draft}
    {onchange}
  />
  {@render problemsWith('processes')}
  <div class="row">
    <button
      type="button"
      class="small"
      aria-disabled={processes.length >= COURSE_LIMITS.scenario.processes}
      onclick={() => edit(addProcess(scenario, freshRandom()))}
    >
      {words.addProcess}
    </button>
    <button
      type="button"
      class="small"
      aria-disabled={processes.length <= FEWEST_PROCESSES}
      onclick={() => edit(removeLastProcess(scenario))}
    >
      {words.removeProcess(processes.at(-1) ?? 0)}
    </button>
    <button type="button" class="small" onclick={() => edit(shuffleIds(scenario, freshRandom()))}>
      {words.shuffle}
    </button>
  </div>

  {#if algorithm.topology === 'graph'}
    <DraftField label={words.edges} field={EDGES} {draft} {onchange} />
    <GraphFields {algorithm} {scenario} onchange={edit} />
    {@render problemsWith('edges')}
  {/if}

  <ProcessToggles
    label={words.down}
    ids={processes}
    nameOf={words.isDown}
    isOn={(id) => isDownAt(scenario, id)}
    ontoggle={(id) => edit(toggleDown(scenario, id))}
  />
  {@render problemsWith('down')}
  <ProcessToggles
    label={words.starters}
    ids={processes}
    nameOf={words.starts}
    isOn={(id) => startsAt(scenario, id)}
    ontoggle={(id) => edit(toggleStarter(scenario, id))}
  />
  {@render problemsWith('events')}
  <EventList {algorithm} {scenario} onchange={edit} />

  <details>
    <summary>{words.more}</summary>
    <div class="stack"><NetworkFields {algorithm} {draft} {onchange} /></div>
  </details>
  <Problems problems={others} placeOf={settingNamed} />
</div>

<style>
  .row {
    gap: 0.25rem;
  }

  summary {
    padding-block: 0.5rem;
    font-weight: 600;
    cursor: pointer;
  }

  .editor :global(fieldset) {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .editor :global(legend) {
    padding: 0 0 0.25rem;
    font-weight: 600;
  }

  .editor :global(:is(input, select)) {
    min-height: 2.25rem;
    padding-block: 0.25rem;
    padding-left: 0.5rem;
  }

  .editor :global([aria-disabled='true']) {
    opacity: 0.5;
    cursor: default;
  }
</style>
