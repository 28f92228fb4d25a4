<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import Choices from './Choices.svelte';

  interface Props {
    seat: Knowledge;
    /** Undefined keeps the leader. */
    picked: ProcessId | null | undefined;
    mayNameNobody?: boolean;
    onpick(leader: ProcessId | null | undefined): void;
  }

  let { seat, picked, mayNameNobody, onpick }: Props = $props();

  /** As many as fit one row of a phone. */
  const MOST_BUTTONS = 6;

  const words = $derived(say(PLAY_WORDS));
  const offersNobody = $derived(mayNameNobody && seat.leader !== null);
  const others = $derived(seat.knownIds.filter((id) => id !== seat.leader));
</script>

<Choices label={words.leader}>
  <button
    class={{ narrow: others.length >= MOST_BUTTONS - 1 }}
    aria-pressed={picked === undefined}
    onclick={() => onpick(undefined)}
  >
    {seat.leader === null ? words.nobody : words.keep(`P${seat.leader}`)}
  </button>
  {#if offersNobody}
    <button aria-pressed={picked === null} onclick={() => onpick(null)}>{words.nameNobody}</button>
  {/if}
  {#if others.length <= MOST_BUTTONS - (offersNobody ? 2 : 0)}
    {#each others as id (id)}
      <button aria-pressed={picked === id} onclick={() => onpick(id)}>P{id}</button>
    {/each}
  {:else}
    <select
      class={{ picked: typeof picked === 'number' }}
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
  /* Two lines of its own are better than a second row for the last id. */
  button.narrow[aria-pressed] {
    flex: 99 1 min-content;
    max-width: max-content;
    padding-block: 0;
    line-height: 1;
    white-space: normal;
  }

  select.picked {
    border-color: var(--ink);
    background-color: var(--sunken);
    box-shadow: inset 0 0 0 2px var(--ink);
    font-weight: 700;
  }
</style>
