<script lang="ts">
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands.svelte';
  import { Errand } from './commands.svelte';
  import Problem from './Problem.svelte';
  import TableField from './TableField.svelte';

  let { chosen, send }: { chosen: number | null; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const errand = new Errand();
  const saved = $derived(chosen);
  let table = $derived(saved);

  function choose(event: SubmitEvent): void {
    event.preventDefault();
    if (table !== null) void errand.run(send, { type: 'choose-table', table });
  }
</script>

<form class="card stack" onsubmit={choose}>
  <TableField bind:value={table} required />
  <button>{words.chooseTable}</button>
  <Problem error={errand.error} />
  <p role="status">{chosen === null ? '' : words.atTable(chosen)}</p>
</form>
