<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import Choices from './Choices.svelte';

  interface Props {
    seat: Knowledge;
    /** Undefined keeps the leader. */
    picked: ProcessId | undefined;
    onpick(leader: ProcessId | undefined): void;
  }

  let { seat, picked, onpick }: Props = $props();

  /** As many as fit one row of a phone. */
  const MOST_BUTTONS = 6;

  const words = $derived(say(PLAY_WORDS));
  const others = $derived(seat.knownIds.filter((id) => id !== seat.leader));
</script>

<Choices label={words.leader}>
  <button aria-pressed={picked === undefined} onclick={() => onpick(undefined)}>
    {seat.leader === null ? words.nobody : words.keep(`P${seat.leader}`)}
  </button>
  {#if others.length <= MOST_BUTTONS}
    {#each others as id (id)}
      <button aria-pressed={picked === id} onclick={() => onpick(id)}>P{id}</button>
    {/each}
  {:else}
    <select
      class={{ picked: picked !== undefined }}
      aria-label={words.change}
      bind:value={() => picked ?? null, (id) => onpick(id ?? undefined)}
    >
      <option value={null}>{words.change}</option>
      {#each others as id (id)}
        <option value={id}>P{id}</option>
      {/each}
    </select>
  {/if}
</Choices>

<style>
  select.picked {
    border-color: var(--ink);
    background-color: var(--sunken);
    box-shadow: inset 0 0 0 2px var(--ink);
    font-weight: 700;
  }
</style>
