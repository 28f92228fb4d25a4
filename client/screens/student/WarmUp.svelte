<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { Acknowledgement } from '../../../shared/protocol';
  import { submit } from '../../../shared/referee/table';
  import { seatAt } from '../../../shared/referee/table-views';
  import Seat from '../../components/play/Seat.svelte';
  import { answerText } from '../../components/play/wording';
  import { say } from '../../lib/language.svelte';
  import { WARM_UP_WORDS } from '../../locales/student/warm-up';
  import { warmUpFor } from './warm-up';

  let { algorithm, onback }: { algorithm: Algorithm; onback(): void } = $props();

  const words = $derived(say(WARM_UP_WORDS));
  const { table, player, expected } = $derived(warmUpFor(algorithm));
  let seat = $derived(seatAt(table, player));
  let done = $state(false);

  async function move(input: number, answer: Answer): Promise<Acknowledgement> {
    const { refusal } = submit(table, { input, answer }, player);
    if (refusal) seat = seatAt(table, player);
    else done = true;
    return { ok: true, refusal };
  }
</script>

{#if done}
  <div class="stack done" role="alert">
    <p>✓ {answerText(algorithm, expected)}</p>
    <p>{words.done}</p>
  </div>
  <button
    class="primary"
    onclick={({ detail }) => detail > 1 || onback()}
    {@attach (button) => button.focus()}
  >
    {words.back}
  </button>
{:else}
  <p class="task">
    <strong>{words.task(`P${seat.id}`)}</strong>
    {answerText(algorithm, expected)}.
  </p>
  <Seat
    {algorithm}
    {seat}
    mode="guided"
    fitted
    draftKey="warm-up.{algorithm.name}"
    onmove={move}
    loadHistory={async () => []}
  />
{/if}

<style>
  .done {
    margin-block: auto;
    text-align: center;
  }

  .task {
    margin-bottom: -0.4rem;
    padding: 0.35rem 0.75rem;
    border-radius: var(--radius);
    background: var(--attention-soft);
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
