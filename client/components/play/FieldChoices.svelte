<!-- The buttons that write one field of a message. -->
<script lang="ts">
  import type { Field } from '../../../shared/model/kinds';
  import { LIMITS } from '../../../shared/model/limits';
  import type { FieldValue, ProcessId } from '../../../shared/model/message';
  import type { Knowledge, KnownInput } from '../../../shared/referee/knowledge';
  import NumberField from '../../controls/NumberField.svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { numbersFor } from './shortcuts';

  interface Props {
    field: Field;
    seat: Knowledge;
    input: KnownInput;
    onwrite(value: FieldValue): void;
  }

  let { field, seat, input, onwrite }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const received = $derived(input.type === 'message' ? input.message[field.name] : undefined);
  const values = $derived(
    field.type === 'number' ? numbersFor(field, seat, received) : seat.knownIds,
  );
  let list = $state.raw<ProcessId[]>([]);
  let typing = $state(false);
</script>

{#if field.type === 'ids'}
  <output>[{list.join(', ')}]</output>
  {#if Array.isArray(received)}
    <button onclick={() => (list = [...received])}>{words.copyList}</button>
  {/if}
  {#each values as id (id)}
    <button aria-label={words.append(id)} onclick={() => (list = [...list, id])}>+{id}</button>
  {/each}
  <button class="primary" disabled={list.length === 0} onclick={() => onwrite(list)}>
    {words.listDone}
  </button>
{:else if typing}
  <div {@attach (box) => box.querySelector('input')?.focus()}>
    <NumberField
      hideLabel
      label={words.otherNumber}
      value={null}
      min={field.least}
      max={LIMITS.number}
      onchange={onwrite}
    />
  </div>
{:else}
  {#each values as value (value)}
    <button onclick={() => onwrite(value)}>{value}</button>
  {/each}
  {#if field.type === 'number'}
    <button aria-label={words.otherNumber} onclick={() => (typing = true)}>…</button>
  {/if}
{/if}

<style>
  output {
    flex: 1 0 100%;
    font-weight: 700;
    text-align: center;
  }
</style>
