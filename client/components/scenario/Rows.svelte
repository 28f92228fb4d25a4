<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';

  interface Props {
    rows: Row[];
    nameOf: (number: number) => string;
    addLabel: string;
    blank: Row;
    fields: Snippet<[Row]>;
  }

  let { rows = $bindable(), nameOf, addLabel, blank, fields }: Props = $props();

  let addButton: HTMLButtonElement;

  function remove(position: number): void {
    rows = rows.filter((_, other) => other !== position);
    addButton.focus();
  }
</script>

{#each rows as row, position (row)}
  <fieldset>
    <legend class="muted">{nameOf(position + 1)}</legend>
    {@render fields(row)}
    <button type="button" class="quiet" onclick={() => remove(position)}>
      {say(SCENARIO_WORDS).remove}
    </button>
  </fieldset>
{/each}
<div>
  <button
    type="button"
    class="small"
    onclick={() => (rows = [...rows, { ...blank }])}
    bind:this={addButton}
  >
    {addLabel}
  </button>
</div>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr 2fr auto;
    gap: 0.5rem;
    align-items: end;
    min-width: 0;
    margin: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.875rem;
  }

  @media (max-width: 36rem) {
    fieldset {
      grid-template-columns: 1fr 1fr;
    }

    fieldset > :global(.field:has(select)) {
      grid-column: 1 / -1;
    }
  }
</style>
