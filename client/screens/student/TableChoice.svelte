<!-- The student's table and who is at it, or the way to start or join one. -->
<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import OpenTables from './OpenTables.svelte';

  let { view, send }: { view: StudentView; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const action = new Action();
  const { table, mayChooseTable } = $derived(view);
  let listing = $state(false);
  let heading: HTMLElement;

  async function choose(wished: number | 'new' | null): Promise<void> {
    if (!(await action.run(() => send({ type: 'choose-table', table: wished })))) return;
    listing = false;
    heading?.focus();
  }
</script>

<h2 tabindex="-1" bind:this={heading}>{table ? words.table(table.number) : words.sitTogether}</h2>
<TapGuard screen="{table?.number}/{listing}">
  {#if table}
    <ul aria-live="polite">
      {#each table.members as { name, isYou, process }, index (index)}
        <li class={{ isYou }}>
          {#if process !== undefined}<b>P{process}</b>{/if}
          <bdi>{name}</bdi>{isYou ? ` (${words.you})` : ''}
        </li>
      {/each}
    </ul>
    {#if mayChooseTable}
      <p class="muted">{words.tellNeighbours(table.number)}</p>
      <button class="quiet" onclick={() => choose(null)}>{words.leaveTable}</button>
    {/if}
  {:else if mayChooseTable}
    <p class="muted">{words.sitTogetherNote}</p>
    <div class="ways">
      <button onclick={() => choose('new')}>{words.startTable}</button>
      <button aria-expanded={listing} onclick={() => (listing = !listing)}>
        {words.joinTable}
      </button>
    </div>
  {/if}
  <Problem failure={action.failure} />
  {#if listing && !table && mayChooseTable}<OpenTables {send} onchoose={choose} />{/if}
</TapGuard>

<style>
  h2 {
    outline: none;
    font-size: 1.2rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.3rem 0.8rem;
    border-radius: 1rem;
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  .isYou {
    background: var(--ink);
    color: var(--on-solid);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .ways button {
    flex: 1 1 8rem;
    padding-inline: 0.4rem;
  }

  [aria-expanded='true'] {
    border-color: var(--ink);
    background: var(--sunken);
  }
</style>
