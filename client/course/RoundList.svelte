<script lang="ts">
  import { tick } from 'svelte';
  import { COURSE_LIMITS } from '../../shared/teaching/rounds/limits';
  import { say } from '../lib/language.svelte';
  import { COURSE_WORDS } from '../locales/course';
  import { featuresOf, nameOf } from '../rounds';
  import RoundEditor from '../rounds/RoundEditor.svelte';
  import type { DraftRound } from './draft';
  import { withAdded, withChanged, withMoved, without } from './draft';
  import type { Editing } from './editing.svelte';

  /** The first `behind` rounds keep their places, so that the lecture goes on where it is. */
  let { editing, behind, wanted }: { editing: Editing; behind: number; wanted: boolean } = $props();

  const words = $derived(say(COURSE_WORDS));
  const { draft } = $derived(editing);
  let list: HTMLElement;

  const isPlace = (index: number): boolean => index >= behind && index < draft.rounds.length;

  /** A browser takes the focus from an element that is moved. */
  async function move(from: number, to: number, button: HTMLElement): Promise<void> {
    if (!isPlace(to)) return;
    editing.edit(withMoved(draft, from, to), words.moved(from + 1, to + 1));
    await tick();
    button.focus();
  }

  /** The second click of two would land on the next round's button. */
  function remove(entry: DraftRound, { detail: clicks }: MouseEvent): void {
    if (clicks > 1) return;
    editing.replace(without(draft, entry.key), words.removed(nameOf(entry.round)));
    list.focus();
  }
</script>

<ol aria-label={words.rounds} tabindex="-1" bind:this={list}>
  {#each draft.rounds as entry, index (entry.key)}
    {const isOpen = $derived(entry.key === draft.open)}
    {const number = $derived(index + 1)}
    <li class="card">
      <div class="heading">
        <button
          class="name"
          aria-expanded={isOpen}
          onclick={() => editing.open(isOpen ? undefined : entry.key)}
        >
          <b class="number">{number}</b>
          <span>
            <b dir="auto">{nameOf(entry.round)}</b>
            <small class="muted">{featuresOf(entry.round).join(' · ')}</small>
          </span>
          <small class="edit">{isOpen ? words.fold : words.edit}</small>
        </button>
        <div class="tools">
          {#if index < behind}
            <small class="muted">{words.behind}</small>
          {:else}
            {#each [-1, 1] as step (step)}
              <button
                class="small"
                aria-label={step < 0 ? words.up(number) : words.down(number)}
                aria-disabled={!isPlace(index + step)}
                onclick={({ currentTarget }) => move(index, index + step, currentTarget)}
              >
                {step < 0 ? '↑' : '↓'}
              </button>
            {/each}
            <button
              class="small"
              aria-label={words.remove(number)}
              onclick={(click) => remove(entry, click)}
            >
              ✕
            </button>
          {/if}
        </div>
      </div>
      {#if isOpen}
        <RoundEditor
          round={entry.round}
          {wanted}
          draftKey="{editing.storageKey}.{entry.key}"
          onchange={(round) => editing.edit(withChanged(draft, entry.key, round))}
        >
          {#if draft.rounds.length < COURSE_LIMITS.rounds}
            <div>
              <button class="small" onclick={() => editing.edit(withAdded(draft, entry.round))}>
                {words.copy}
              </button>
            </div>
          {/if}
        </RoundEditor>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    margin: 0;
    padding: 0;
    outline: none;
    list-style: none;
  }

  li {
    padding: 0.125rem 0.5rem 0.125rem 0.125rem;
  }

  .heading,
  .tools {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }

  .heading {
    flex-wrap: wrap;
    justify-content: flex-end;
  }

  .name {
    flex: 1 1 16rem;
    gap: 0.75rem;
    min-width: 0;
    padding: 0.35rem 0.6rem;
    border-color: transparent;
    font-weight: 400;
    text-align: start;
  }

  .name span {
    flex: 1;
    min-width: 0;
  }

  .name span > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .number {
    color: var(--muted);
    font-size: 1.2rem;
  }

  .edit {
    text-decoration: underline;
  }

  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
</style>
