<script lang="ts">
  import type { MessageField, Payload, ProcessId } from '../../../shared/model/message';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import Choices from './Choices.svelte';

  interface Props {
    field: MessageField;
    message: Payload;
    knownIds: ProcessId[];
    /** The list on the input being answered, if it has one. */
    receivedList?: ProcessId[];
    onchange(change: Partial<Payload>): void;
  }

  let { field, message, knownIds, receivedList, onchange }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const list = $derived(message.ids ?? []);
  // One more than any right list, so that adding an id twice is a mistake that can be made.
  const longest = $derived(Math.max(knownIds.length, receivedList?.length ?? 0) + 1);

  function writeList(ids: ProcessId[]): void {
    if (ids.length <= longest) onchange({ ids: ids.length > 0 ? ids : undefined });
  }
</script>

<Choices label={words.field[field]}>
  {#if field === 'ids'}
    {#if receivedList}
      <button onclick={() => writeList([...receivedList])}>{words.copyList}</button>
    {/if}
    {#each knownIds as id (id)}
      <button aria-label={words.append(id)} onclick={() => writeList([...list, id])}>+{id}</button>
    {/each}
    <button aria-label={words.erase} onclick={() => writeList(list.slice(0, -1))}>⌫</button>
  {:else}
    {#each knownIds as id (id)}
      <button aria-pressed={message[field] === id} onclick={() => onchange({ [field]: id })}>
        {id}
      </button>
    {/each}
  {/if}
</Choices>
