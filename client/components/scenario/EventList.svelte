<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { FaultType } from '../../../shared/model/fault';
  import { readFault } from '../../../shared/model/fault';
  import { LIMITS } from '../../../shared/model/limits';
  import type { Scenario } from '../../../shared/model/scenario';
  import Choice from '../../controls/Choice.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import { bareScene } from './bare-scene';
  import CutPicker from './CutPicker.svelte';
  import { addLikelyEvent, isFull, retyped } from './edit-events';
  import LinkFields from './LinkFields.svelte';
  import ProcessPicker from './ProcessPicker.svelte';
  import Rows from './Rows.svelte';

  interface Props {
    algorithm: Algorithm;
    scenario: Scenario;
    onchange: (scenario: Scenario) => void;
  }

  let { algorithm, scenario, onchange }: Props = $props();

  const words = $derived(say(SCENARIO_WORDS));
</script>

<Rows
  rows={scenario.events ?? []}
  shows={(event) => !('start' in event && event.at === 0)}
  nameOf={words.event}
  addLabel={words.addEvent}
  full={isFull(scenario)}
  onadd={() => onchange(addLikelyEvent(scenario))}
  onchange={(events) => onchange({ ...scenario, events })}
>
  {#snippet fields(event, replace)}
    {const { at } = $derived(event)}
    {const read = $derived(readFault(event))}
    <NumberField
      label={words.at}
      max={LIMITS.ticks}
      value={at}
      onchange={(tick) => replace({ ...event, at: tick })}
    />
    <div class="what">
      <Choice
        dropdown
        label={words.what}
        options={Object.keys(words.faults) as FaultType[]}
        nameOf={(type) => words.faults[type]}
        value={read.type}
        onchange={(type) => replace({ at, ...retyped(scenario, event, type) })}
      />
    </div>
    {#if 'process' in read}
      <ProcessPicker
        label={words.process}
        ids={scenario.processes}
        value={read.process}
        onchange={(id) => replace({ ...event, [read.type]: id })}
      />
    {:else if 'lose' in event}
      <LinkFields {scenario} link={event.lose} onchange={(lose) => replace({ at, lose })} />
    {:else if 'slow' in event}
      <LinkFields {scenario} link={event.slow} onchange={(slow) => replace({ at, slow })} />
    {:else if 'partition' in event}
      <CutPicker
        {algorithm}
        scene={bareScene(algorithm, scenario)}
        sides={event.partition}
        onchange={(partition) => replace({ at, partition })}
      />
    {/if}
  {/snippet}
</Rows>

<style>
  .what {
    flex: 3 1 10rem;
    min-width: 0;
  }

  .what :global(.field) {
    gap: 0.125rem;
  }
</style>
