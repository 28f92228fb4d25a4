<!-- After a traitor round's run: its diagram with nothing marked, and a step to accuse. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Accusation, StudentHunt, StudentTable } from '../../../shared/protocol';
  import { replayRunFile } from '../../../shared/referee/run';
  import RuleCard from '../../components/play/RuleCard.svelte';
  import StepPicker from '../../components/replay/StepPicker.svelte';
  import Mask from '../../components/traitor/Mask.svelte';
  import { Action } from '../../controls/action.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { describeEnding } from '../../lib/outcomes';
  import { PLAY_WORDS } from '../../locales/play';
  import { STUDENT_WORDS } from '../../locales/student';
  import { TRAITOR_WORDS } from '../../locales/traitor';
  import type { Send } from './commands';
  import Countdown from './Countdown.svelte';
  import Page from './Page.svelte';

  interface Props {
    algorithm: Algorithm;
    table: StudentTable;
    hunt: StudentHunt;
    you?: number;
    send: Send;
  }

  let { algorithm, table, hunt, you, send }: Props = $props();

  const words = $derived(say(TRAITOR_WORDS));
  const action = new Action();
  const { file, mine, tally, accused, players, clock } = $derived(hunt);
  const run = $derived(replayRunFile(algorithm, file));
  const moves = $derived(run.records.flatMap(({ type }, step) => (type === 'move' ? step : [])));
  const subtitle = $derived(
    `${say(STUDENT_WORDS).table(table.number)} · ${table.ending ? describeEnding(table.ending) : ''}`,
  );
  let selected = $state(untrack(() => hunt.mine ?? undefined));
  let rulesOpen = $state(false);

  function stepBy(change: number): void {
    const place = selected === undefined ? Math.min(0, change) : moves.indexOf(selected) + change;
    selected = moves.at(place % moves.length);
  }

  function accuse(step?: Accusation): void {
    if (step === undefined) return;
    void action.run(() => send({ type: 'accuse', run: table.run, step }), `${step}`);
  }
</script>

<Page title={words.find} {subtitle}>
  <div class="hunt">
    <div class="line">
      <h2>{words.tap}</h2>
      {#if clock}<Countdown {clock} />{/if}
    </div>
    <StepPicker {run} {selected} {you} onpick={(step) => (selected = step)} />

    <div class="dock">
      {#if tally.length > 0}
        <div class="row" role="group" aria-label={words.pointing}>
          <Mask />
          {#each tally as { step, count } (step)}
            <button
              class="small"
              aria-pressed={step === selected}
              onclick={() => (selected = step ?? undefined)}
            >
              {step === null ? words.nobody : words.step(step + 1)}
              <span class="count">×{count}</span>
            </button>
          {/each}
        </div>
      {/if}
      <Problem failure={action.failure} />
      <div class="line">
        <button aria-label={words.earlier} onclick={() => stepBy(-1)}>‹</button>
        <button
          class={['accuse', { primary: selected === undefined || selected !== mine }]}
          disabled={selected === undefined}
          aria-busy={action.busy}
          onclick={() => accuse(selected)}
        >
          {selected !== undefined && selected === mine ? `✓ ${words.accused}` : words.accuse}
        </button>
        <button aria-label={words.later} onclick={() => stepBy(1)}>›</button>
      </div>
      <div class="line">
        <button class="quiet small" aria-pressed={mine === null} onclick={() => accuse(null)}>
          {mine === null ? '✓ ' : ''}{words.nobody}
        </button>
        <small role="status">
          {accused === players && tally.length > 1
            ? words.lastCall
            : words.chosen(accused, players)}
        </small>
        {#if !table.closedBook}
          <button class="quiet small" onclick={() => (rulesOpen = true)}>
            {say(PLAY_WORDS).rules}
          </button>
        {/if}
      </div>
    </div>
  </div>
</Page>

{#if rulesOpen}
  <Dialog light title={say(PLAY_WORDS).rules} onclose={() => (rulesOpen = false)}>
    <RuleCard {algorithm} />
  </Dialog>
{/if}

<style>
  .hunt {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
  }

  h2 {
    font-size: 0.9375rem;
  }

  .line {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }

  .dock {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 0.3rem;
    margin-top: auto;
    padding-top: 0.2rem;
    background: var(--paper);
  }

  .row {
    flex-wrap: nowrap;
    gap: 0.3rem;
    overflow-x: auto;
    white-space: nowrap;
  }

  .accuse {
    flex: 1;
  }

  button[aria-label] {
    width: 2.75rem;
  }

  .quiet {
    padding-inline: 0;
    box-shadow: none;
  }

  .count {
    color: var(--announce);
  }

  [role='status'] {
    text-align: center;
  }
</style>
