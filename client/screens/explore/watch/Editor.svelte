<script lang="ts">
  import { budgetOf } from '../../../../shared/model/scenario';
  import { ROOM_LIMITS } from '../../../../shared/protocol/limits';
  import NumberField from '../../../controls/NumberField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { EDITOR_WORDS } from '../../../locales/editor';
  import EventList from './EventList.svelte';
  import NetworkFields from './NetworkFields.svelte';
  import ProcessTable from './ProcessTable.svelte';
  import type { Setup } from './setup';

  let { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props();
  const text = $derived(say(EDITOR_WORDS));
</script>

<div class="stack editor">
  <ProcessTable {setup} {onchange} />
  <h2>{text.events}</h2>
  <EventList {setup} {onchange} />
  <h2>{text.network}</h2>
  <NetworkFields {setup} {onchange} />
  <label class="fields setting apart">
    {text.budget}
    <NumberField
      hideLabel
      label={text.budget}
      min={1}
      max={ROOM_LIMITS.budget}
      value={budgetOf(setup)}
      onchange={(budget) => onchange({ ...setup, budget })}
    />
  </label>
  <p class="muted apart">{text.share}</p>
</div>

<style>
  .editor {
    --gap: 0.5rem;
    font-size: 0.875rem;
  }

  h2,
  .apart {
    margin-top: 0.25rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: 1rem;
  }

  .editor :global(:is(input:not([type='checkbox']), select)) {
    min-height: 2.25rem;
    padding: 0.25rem 0.4rem;
    border-radius: 0.5rem;
  }

  .editor :global(.icon) {
    width: 2rem;
    min-height: 2.25rem;
    padding: 0;
    border-color: transparent;
    background: var(--sunken);
    border-radius: 0.5rem;
  }

  /* One event or link: its fields side by side, and any problem on a line of its own. */
  .editor :global(.fields) {
    display: grid;
    grid-auto-flow: dense;
    gap: 0.25rem;
    align-items: center;
  }

  .editor :global(.setting) {
    grid-template-columns: minmax(0, 1fr) 5rem;
  }
</style>
