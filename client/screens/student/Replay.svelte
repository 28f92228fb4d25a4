<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { StudentTable } from '../../../shared/protocol';
  import Loaded from '../../components/play/Loaded.svelte';
  import Sheet from '../../components/play/Sheet.svelte';
  import Debrief from '../../components/replay/Debrief.svelte';
  import { say } from '../../lib/language.svelte';
  import { fetchRun, runLink } from '../../lib/runs';
  import { ENDING_WORDS } from '../../locales/student/ending';
  import type { Send } from './commands.svelte';
  import { Errand } from './commands.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    algorithm: Algorithm;
    code: string;
    table: StudentTable;
    you?: ProcessId;
    send: Send;
  }

  let { algorithm, code, table, you, send }: Props = $props();

  const words = $derived(say(ENDING_WORDS));
  const errand = new Errand();
  let proposed = $state<number>();

  function playOn(steps: number): void {
    proposed = undefined;
    void errand.run(send, { type: 'play-on', run: table.run, steps });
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
<Problem error={errand.error} />

{#if proposed !== undefined}
  {const steps = $derived(proposed)}
  <Sheet title={words.playOn} onclose={() => (proposed = undefined)}>
    <p>{words.wholeTable}</p>
    <button onclick={() => playOn(steps)}>{words.playOnTogether}</button>
  </Sheet>
{/if}
