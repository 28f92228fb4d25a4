<script lang="ts">
  import { ALGORITHMS } from '../../../shared/algorithms';
  import { timeoutsOf } from './process-events';
  import { listOf, say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import type { Draft } from './draft';
  import Rows from './Rows.svelte';
  import TextField from './TextField.svelte';

  let { draft = $bindable() }: { draft: Draft } = $props();

  const USUAL_TIMEOUTS = timeoutsOf({});

  const words = $derived(say(SCENARIO_WORDS));
  const kept = $derived(Object.keys(draft.kept));
</script>

<label class="field">
  {words.algorithm}
  <select bind:value={draft.algorithm}>
    {#each ALGORITHMS as { name, label } (name)}<option value={name}>{say(label)}</option>{/each}
  </select>
</label>
<div class="pairs">
  <TextField label={words.processes} help={words.processesHelp} bind:value={draft.processes} />
  <TextField label={words.down} help={words.downHelp} bind:value={draft.down} />
</div>

<h3>{words.events}</h3>
{#if draft.events.length === 0}<p class="muted">{words.noEvents}</p>{/if}
<Rows
  bind:rows={draft.events}
  nameOf={words.event}
  addLabel={words.addEvent}
  blank={{ at: '0', process: '', type: 'start' as const }}
>
  {#snippet fields(event)}
    <TextField label={words.at} numeric bind:value={event.at} />
    <TextField label={words.process} numeric bind:value={event.process} />
    <label class="field">
      {words.what}
      <select bind:value={event.type}>
        {#each Object.entries(words.happenings) as [type, text] (type)}
          <option value={type}>{text}</option>
        {/each}
      </select>
    </label>
  {/snippet}
</Rows>

<details>
  <summary>{words.timing}</summary>
  <div class="stack">
    <div class="pairs">
      <TextField
        label={words.delay}
        help={words.delayHelp}
        placeholder="0"
        numeric
        bind:value={draft.delay}
      />
      <TextField label={words.budget} help={words.budgetHelp} numeric bind:value={draft.budget} />
      {#each ['answer', 'coordinator'] as const as timer (timer)}
        <TextField
          label={words[timer]}
          help={words.inTicks}
          placeholder={`${USUAL_TIMEOUTS[timer]}`}
          numeric
          bind:value={draft[timer]}
        />
      {/each}
    </div>
    <h3>{words.slowLinks}</h3>
    <Rows
      bind:rows={draft.slowLinks}
      nameOf={words.slowLink}
      addLabel={words.addSlowLink}
      blank={{ from: '', to: '', delay: '5' }}
    >
      {#snippet fields(link)}
        <TextField label={words.from} numeric bind:value={link.from} />
        <TextField label={words.to} numeric bind:value={link.to} />
        <TextField label={words.linkDelay} numeric bind:value={link.delay} />
      {/snippet}
    </Rows>
  </div>
</details>

{#if kept.length > 0}
  <p class="row muted">
    {words.kept(listOf(kept))}
    <button type="button" class="small" onclick={() => (draft.kept = {})}>{words.dropKept}</button>
  </p>
{/if}

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.75rem;
  }

  h3 {
    font-size: 1rem;
  }

  summary {
    padding-block: 0.5rem;
    font-weight: 600;
    cursor: pointer;
  }
</style>
