<script lang="ts">
  import type { Field } from '../../../shared/model/kinds';
  import type { FieldValue, ProcessId } from '../../../shared/model/message';
  import { say } from '../../lib/language.svelte';
  import Choices from './Choices.svelte';
  import ListButtons from './ListButtons.svelte';
  import NumberButtons from './NumberButtons.svelte';

  interface Props {
    field: Field;
    value: unknown;
    /** What the input being answered has in a field of this name. */
    received: unknown;
    knownIds: readonly ProcessId[];
    /** The process's own term, if it has one. */
    term?: number;
    onchange(value: FieldValue | undefined): void;
  }

  let { field, value, received, knownIds, term = 0, onchange }: Props = $props();
</script>

<Choices slim={field.type !== 'ids'} label={say(field.label)}>
  {#if field.type === 'ids'}
    <ListButtons
      list={Array.isArray(value) ? value : []}
      received={Array.isArray(received) ? received : undefined}
      {knownIds}
      {onchange}
    />
  {:else if field.type === 'number'}
    <NumberButtons
      value={typeof value === 'number' ? value : undefined}
      least={field.least ?? 0}
      near={Math.max(term, typeof received === 'number' ? received : 0)}
      {onchange}
    />
  {:else}
    {#each knownIds as id (id)}
      <button aria-pressed={value === id} onclick={() => onchange(id)}>{id}</button>
    {/each}
  {/if}
</Choices>
