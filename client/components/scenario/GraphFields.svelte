<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { randomGraph, SHAPE_NAMES, shapedGraph } from '../../../shared/model/graph-shapes';
  import type { ProcessId } from '../../../shared/model/message';
  import type { Scenario } from '../../../shared/model/scenario';
  import { freshRandom } from '../../lib/fresh-random';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import Network from '../network/Network.svelte';
  import { bareScene } from './bare-scene';
  import { toggleEdge } from './edit-processes';

  interface Props {
    algorithm: Algorithm;
    scenario: Scenario;
    onchange: (scenario: Scenario) => void;
  }

  let { algorithm, scenario, onchange }: Props = $props();

  let picked = $state<ProcessId>();
  const { processes } = $derived(scenario);
  const first = $derived(processes.find((id) => id === picked));
  const words = $derived(say(SCENARIO_WORDS));

  function pick(id: ProcessId): void {
    if (first !== undefined && first !== id) onchange(toggleEdge(scenario, first, id));
    picked = first === undefined ? id : undefined;
  }
</script>

<div class="row" role="group" aria-label={words.shape}>
  {#each [...SHAPE_NAMES, 'random'] as const as shape (shape)}
    <button
      type="button"
      class="small"
      onclick={() => {
        const edges =
          shape === 'random'
            ? randomGraph(freshRandom(), processes)
            : shapedGraph(shape, processes);
        onchange({ ...scenario, edges });
      }}
    >
      {words.shapes[shape]}
    </button>
  {/each}
</div>
<div class="picture">
  <Network
    {algorithm}
    scene={bareScene(algorithm, scenario)}
    label={words.graph}
    selected={first === undefined ? [] : [first]}
    onpick={pick}
    onpickedge={(a, b) => onchange(toggleEdge(scenario, a, b))}
  />
</div>
<small class="muted" aria-live="polite">
  {first === undefined ? words.graphHelp : words.pickOtherEnd(first)}
</small>

<style>
  .row {
    gap: 0.25rem;
  }

  .picture {
    height: 16rem;
  }
</style>
