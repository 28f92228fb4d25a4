<!-- Whom to talk to: a table that was dealt may not know each other. -->
<script lang="ts">
  import type { Tablemates } from '../../../shared/protocol';
  import { listOf, say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { table }: { table?: Tablemates } = $props();

  /** A seminar's names would fill the screen. */
  const MOST_NAMES = 8;

  const names = $derived(table?.members.flatMap(({ name, isYou }) => (isYou ? [] : name)) ?? []);
</script>

{#if names.length > 0 && names.length <= MOST_NAMES}
  <p class="muted">{say(STUDENT_WORDS).talkWith(listOf(names))}</p>
{/if}

<style>
  p {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
