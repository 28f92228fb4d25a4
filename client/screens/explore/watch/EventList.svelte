<script lang="ts">
  import { LIMITS } from '../../../../shared/model/limits';
  import type { ProcessId } from '../../../../shared/model/message';
  import { readEvent } from '../../../components/scenario/process-events';
  import NumberField from '../../../controls/NumberField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { EDITOR_WORDS } from '../../../locales/editor';
  import ProcessPicker from './ProcessPicker.svelte';
  import type { EventType, Setup } from './setup';
  import { eventOf } from './setup';
  import { addLikelyEvent, MOST_EVENTS } from './setup-events';

  let { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props();
  const text = $derived(say(EDITOR_WORDS));

  function replace(index: number, type: EventType, id: ProcessId, at: number): void {
    onchange({ ...setup, events: setup.events.with(index, eventOf(type, id, at)) });
  }
</script>

{#if setup.events.length > 0}
  <div class="fields muted" aria-hidden="true">
    <span>{text.tick}</span>
    <span>{text.process}</span>
  </div>
{/if}
{#each setup.events as event, index (index)}
  {const { type, process } = $derived(readEvent(event))}
  <div class="fields" role="group" aria-label={text.event(index + 1)}>
    <NumberField
      hideLabel
      max={LIMITS.ticks}
      label={text.tick}
      value={event.at}
      onchange={(at) => replace(index, type, process, at)}
    />
    <ProcessPicker
      label={text.process}
      ids={setup.processes}
      value={process}
      onchange={(id) => replace(index, type, id, event.at)}
    />
    <select
      aria-label={text.whatHappens}
      bind:value={() => type, (chosen) => replace(index, chosen, process, event.at)}
    >
      {#each Object.entries(text.eventTypes) as [value, name] (value)}
        <option {value}>{name}</option>
      {/each}
    </select>
    <button
      class="icon"
      aria-label={text.removeThis}
      onclick={() => onchange({ ...setup, events: setup.events.toSpliced(index, 1) })}
    >
      ✕
    </button>
  </div>
{/each}
<button
  class="small"
  disabled={setup.events.length >= MOST_EVENTS}
  onclick={() => onchange(addLikelyEvent(setup))}
>
  {text.addEvent}
</button>

<style>
  .fields {
    grid-template-columns: 3.5rem 4.25rem minmax(0, 1fr) auto;
  }
</style>
