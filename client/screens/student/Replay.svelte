<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { StudentTable } from '../../../shared/protocol';
  import Loaded from '../../components/play/Loaded.svelte';
  import Debrief from '../../components/replay/Debrief.svelte';
  import { fetchRun, runLink } from '../../lib/runs';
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

  const errand = new Errand();

  function playOn(steps: number): void {
    void errand.run(send, { type: 'play-on', run: table.run, steps });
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
      onplayon={table.mayPlayOn ? playOn : undefined}
    />
  {/snippet}
</Loaded>
<Problem error={errand.error} />
