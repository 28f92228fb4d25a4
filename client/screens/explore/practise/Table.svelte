<script lang="ts">
  import type { Answer, ProcessId } from '../../../../shared/model/message';
  import type { Acknowledgement } from '../../../../shared/protocol';
  import { ImpossibleStep } from '../../../../shared/referee/possible';
  import { moveRecords } from '../../../../shared/referee/run';
  import type { Feedback, Table } from '../../../../shared/referee/table';
  import { letBotMove, letBotsFinish, submit, takeHint } from '../../../../shared/referee/table';
  import { historyAt, seatAt } from '../../../../shared/referee/table-views';
  import { sceneOf } from '../../../../shared/sim/scene';
  import Network from '../../../components/network/Network.svelte';
  import Seat from '../../../components/play/Seat.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { PRACTISE_WORDS } from '../../../locales/practise';
  import { takeFocus } from '../focus';
  import type { Practice } from './practice';
  import { after, offersOf } from './practice';

  interface Props {
    practice: Practice;
    table: Table;
    onchange: (practice: Practice) => void;
    onleave: () => void;
  }

  let { practice, table, onchange, onleave }: Props = $props();

  const BOT_PACE_MS = 700;

  let preferred = $state<ProcessId>();
  const { run } = $derived(table);
  const { algorithm } = $derived(run.world);
  const offers = $derived(offersOf(practice, table));
  const waiting = $derived([...new Set(offers.player.map(({ process }) => process))]);
  const you = $derived(practice.seat ?? waiting.find((id) => id === preferred) ?? waiting[0] ?? 0);
  const latest = $derived(moveRecords(run).findLast(({ applied }) => applied)?.envelopes ?? []);
  // As on the projector in class, the picture tells neither who is down nor what anyone remembers.
  const scene = $derived(sceneOf(run.world, latest, false));
  const text = $derived(say(PRACTISE_WORDS));

  function act(action: (table: Table) => void): void {
    onchange(after(practice, action));
  }

  $effect(() => {
    const [input] = offers.bots;
    if (!input) return;
    const timer = setTimeout(() => act((next) => letBotMove(next, input)), BOT_PACE_MS);
    return () => clearTimeout(timer);
  });

  async function move(input: number, answer: Answer): Promise<Acknowledgement> {
    let feedback: Feedback = {};
    preferred = you;
    try {
      act((next) => (feedback = submit(next, { input, answer }, you)));
      return { ok: true, ...feedback };
    } catch (error) {
      if (!(error instanceof ImpossibleStep)) throw error;
      return { ok: false, error: error.code };
    }
  }
</script>

<div class="table">
  <section class="phone" {@attach (form) => form.scrollIntoView({ block: 'nearest' })}>
    <div class="title">
      <h1 aria-live="polite" {@attach takeFocus}>{text.youAre(you)}</h1>
      {#if practice.seat === undefined && waiting.length > 1}
        <Choice
          label={text.waitingSeats}
          options={waiting}
          nameOf={(id) => `P${id}`}
          bind:value={() => you, (id) => (preferred = id)}
        />
      {/if}
    </div>
    <div class="surface">
      <Seat
        {algorithm}
        seat={seatAt(table, you)}
        mode={run.mode}
        draftKey={practice.key}
        onmove={move}
        onhint={(input) => act((next) => takeHint(next, input))}
        loadHistory={async () => historyAt(table, you)}
      />
    </div>
  </section>

  <section class="stack">
    <div class="network"><Network {algorithm} {scene} highlight={you} /></div>
    <p class="muted">{text.messagesSoFar(run.world.total)}</p>
    <div class="row ways-out">
      <button class="small" onclick={() => act(letBotsFinish)}>{text.finish}</button>
      <button class="small quiet" onclick={onleave}>{text.options}</button>
    </div>
  </section>
</div>

<style>
  .table {
    display: grid;
    gap: 1rem 2rem;
    align-items: start;
    justify-content: center;
    grid-template-columns: minmax(0, 26rem);
  }

  .title {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 2.25rem;
    justify-content: space-between;
    margin-bottom: 0.375rem;
  }

  h1 {
    flex: none;
    font-size: 1.375rem;
  }

  .surface {
    display: flex;
  }

  .stack {
    justify-items: center;
  }

  .ways-out {
    justify-content: center;
  }

  .network {
    width: 100%;
  }

  @media (min-width: 48rem) {
    .table {
      grid-template-columns: 25rem minmax(0, 30rem);
    }

    .phone {
      padding: 0.75rem 1rem;
      border: 1px solid var(--line);
      border-radius: 1rem;
    }
  }
</style>
