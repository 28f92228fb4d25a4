<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';

  interface Props {
    rows: Row[];
    /** The others are edited elsewhere, and stay as they are. */
    shows?: (row: Row) => boolean;
    nameOf: (number: number) => string;
    addLabel: string;
    full?: boolean;
    onadd: () => void;
    onchange: (rows: Row[]) => void;
    fields: Snippet<[Row, (changed: Row) => void]>;
  }

  let {
    rows,
    shows = () => true,
    nameOf,
    addLabel,
    full,
    onadd,
    onchange,
    fields,
  }: Props = $props();

  let addButton: HTMLButtonElement;

  function replace(position: number, ...changed: Row[]): void {
    onchange(rows.flatMap((row, other) => (other === position ? changed : [row])));
    if (!changed.some(shows)) addButton.focus();
  }
</script>

{#each [...rows.entries()].filter(([, row]) => shows(row)) as [position, row], index (position)}
  <div class="line" role="group" aria-label={nameOf(index + 1)}>
    <div class="fields">{@render fields(row, (changed) => replace(position, changed))}</div>
    <button
      type="button"
      class="small"
      aria-label={say(SCENARIO_WORDS).remove}
      onclick={() => replace(position)}
    >
      ✕
    </button>
  </div>
{/each}
<div>
  <button type="button" class="small" aria-disabled={full} onclick={onadd} bind:this={addButton}>
    {addLabel}
  </button>
</div>

<style>
  .line {
    position: relative;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    font-size: 0.875rem;
  }

  .fields > :global(.field) {
    flex: 1 1 4.25rem;
    gap: 0.125rem;
    min-width: 0;
  }

  .line > button {
    position: absolute;
    top: 0;
    right: 0;
    min-height: 1.75rem;
    border-color: transparent;
    background: none;
  }
</style>
