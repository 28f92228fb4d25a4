<script lang="ts">
  import type { PlayView } from '../../../shared/protocol';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../lib/algorithms';
  import type { Send } from '../../lib/reply';
  import { replyTo } from '../../lib/reply';
  import Seat from '../play/Seat.svelte';
  import BotNotice from './BotNotice.svelte';
  import type { TaskProps } from './props';

  let { task, send, savedAs, paused, briefing, story }: TaskProps<PlayView> = $props();

  const { id, seat, secretRole } = $derived(task);
  const seatKey = $derived(`${savedAs}.${seat?.id}`);

  /** Names the stage, so that taps repeated while offline give no more away. */
  function askForHint(input: number): ReturnType<Send> {
    const taken = seat?.help?.find((help) => help.input === input)?.hint?.stage ?? 0;
    return send({ type: 'hint', task: id, input, stage: taken + 1 });
  }
</script>

<Loaded load={() => loadAlgorithm(task.algorithm, task.rules)}>
  {#snippet children(algorithm)}
    {#if seat?.up && seat.bot}
      <BotNotice reason={seat.bot} {send} />
    {:else if seat?.up}
      <Seat
        {algorithm}
        {seat}
        {paused}
        {briefing}
        {story}
        fitted
        mode={task.mode}
        closedBook={task.closedBook}
        draftKey={seatKey}
        onmove={(input, answer) => send({ type: 'move', task: id, input, answer })}
        onhint={askForHint}
        loadHistory={() => replyTo(send({ type: 'history', task: id }), 'history')}
      >
        {#snippet aside(input)}
          {#if secretRole}
            <Loaded load={() => import('./SecretRole.svelte')}>
              {#snippet children({ default: SecretRole })}
                <SecretRole {algorithm} role={secretRole} {seatKey} {input} />
              {/snippet}
            </Loaded>
          {/if}
        {/snippet}
      </Seat>
    {:else}
      <Loaded load={() => import('./Onlooker.svelte')}>
        {#snippet children({ default: Onlooker })}
          <Onlooker {algorithm} scene={task.scene} crashed={seat?.id} {briefing} />
        {/snippet}
      </Loaded>
    {/if}
  {/snippet}
</Loaded>
