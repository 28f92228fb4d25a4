<!-- The tables that have room, kept fresh while they are shown. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Tablemates } from '../../../shared/protocol';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';

  let { send, onchoose }: { send: Send; onchoose(table: number): void } = $props();

  const REFRESH_MS = 3_000;

  const words = $derived(say(STUDENT_WORDS));
  let tables = $state.raw<Tablemates[]>();

  onMount(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function refresh(): Promise<void> {
      const result = await send({ type: 'open-tables' });
      if (result.ok) tables = result.openTables?.reverse();
      if (isShown) timer = setTimeout(refresh, REFRESH_MS);
    }
    void refresh();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  });
</script>

<TapGuard screen={tables?.map(({ number }) => number).join() ?? ''}>
  {#each tables ?? [] as { number, members } (number)}
    <button onclick={() => onchoose(number)}>
      <span>{words.table(number)}</span>
      <bdi>{members.map(({ name }) => name).join(', ')}</bdi>
    </button>
  {:else}
    <p class="muted" role="status">{tables ? words.noOpenTable : words.connecting}</p>
  {/each}
</TapGuard>

<style>
  button {
    gap: 0.75rem;
    justify-content: start;
    text-align: start;
  }

  span {
    flex: none;
  }

  bdi {
    font-weight: 400;
  }
</style>
