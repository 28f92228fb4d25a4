<script lang="ts">
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import TableField from './TableField.svelte';

  let { chosen, send }: { chosen: number | null; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const action = new Action();
  const saved = $derived(chosen);
  let table = $derived(saved);

  function choose(event: SubmitEvent): void {
    event.preventDefault();
    const wished = table;
    if (wished !== null) void action.run(() => send({ type: 'choose-table', table: wished }));
  }
</script>

<form class="card stack" onsubmit={choose}>
  <TableField bind:value={table} required />
  <button>{words.chooseTable}</button>
  <Problem failure={action.failure} />
  <p role="status">{chosen === null ? '' : words.atTable(chosen)}</p>
</form>
