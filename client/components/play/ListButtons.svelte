<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';

  interface Props {
    list: ProcessId[];
    /** The list on the input being answered, if it has one. */
    received?: ProcessId[];
    knownIds: readonly ProcessId[];
    onchange(list: ProcessId[] | undefined): void;
  }

  let { list, received, knownIds, onchange }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  // One more than any right list, so that adding an id twice is a mistake that can be made.
  const longest = $derived(Math.max(knownIds.length, received?.length ?? 0) + 1);

  function write(ids: ProcessId[]): void {
    if (ids.length <= longest) onchange(ids.length > 0 ? ids : undefined);
  }
</script>

{#if received}<button onclick={() => write([...received])}>{words.copyList}</button>{/if}
{#each knownIds as id (id)}
  <button aria-label={words.append(id)} onclick={() => write([...list, id])}>+{id}</button>
{/each}
<button aria-label={words.erase} onclick={() => write(list.slice(0, -1))}>⌫</button>
