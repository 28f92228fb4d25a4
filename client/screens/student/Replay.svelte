<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { StudentTable } from '../../../shared/protocol';
  import Debrief from '../../components/replay/Debrief.svelte';
  import { Action } from '../../controls/action.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { fetchRun, runLink } from '../../lib/runs';
  import { ENDING_WORDS } from '../../locales/student/ending';
  import type { Send } from './commands';

  interface Props {
    algorithm: Algorithm;
    code: string;
    table: StudentTable;
    you?: ProcessId;
    send: Send;
  }

  let { algorithm, code, table, you, send }: Props = $props();

  const words = $derived(say(ENDING_WORDS));
  const action = new Action();
  let proposed = $state<number>();

  function playOn(steps: number): void {
    proposed = undefined;
    void action.run(() => send({ type: 'play-on', run: table.run, steps }));
  }

  /** A stray tap must not take the debrief away from the rest of the table. */
  function propose(steps: number): void {
    if (you === undefined) playOn(steps);
    else proposed = steps;
  }
</script>

<Loaded load={() => fetchRun(code, table.run)}>
  {#snippet children(file)}
    <Debrief
      {algorithm}
      {file}
      {you}
      link={runLink(code, table.run)}
      question={table.lesson?.question}
      onplayon={table.mayPlayOn ? propose : undefined}
    />
  {/snippet}
</Loaded>
<Problem failure={action.failure} />

{#if proposed !== undefined}
  {const steps = $derived(proposed)}
  <Dialog light title={words.playOn} onclose={() => (proposed = undefined)}>
    <p>{words.wholeTable}</p>
    <button onclick={() => playOn(steps)}>{words.playOnTogether}</button>
  </Dialog>
{/if}
