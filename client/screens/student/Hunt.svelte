<!-- After a traitor round's run: its diagram with nothing marked, and a step to accuse. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PhoneScreen, QuestionView, StudentView } from '../../../shared/protocol';
  import { replayRunFile } from '../../../shared/referee/run';
  import type { MistakeQuestion, Reply } from '../../../shared/teaching/questions/question';
  import StepPicker from '../../components/replay/StepPicker.svelte';
  import WithAlgorithm from '../../components/task/WithAlgorithm.svelte';
  import Mask from '../../components/traitor/Mask.svelte';
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { TALK_WORDS } from '../../locales/student/talk';
  import { TRAITOR_WORDS } from '../../locales/traitor';
  import { whoAndWhere } from './captions';
  import type { Send } from './commands';
  import Countdown from './Countdown.svelte';
  import Page from './Page.svelte';
  import RulesButton from './RulesButton.svelte';
  import Standstill from './Standstill.svelte';

  interface Props {
    view: StudentView;
    screen: Extract<PhoneScreen, { at: 'talk' }>;
    task: QuestionView;
    send: Send;
  }

  let { view, screen, task, send }: Props = $props();

  type Accusation = Reply<'mistake'>;

  const words = $derived(say(TRAITOR_WORDS));
  const action = new Action();
  const { run: file, from = 0 } = $derived(task.question as MistakeQuestion);
  const moves = $derived(
    file.steps.flatMap((step, index) => (index >= from && 'process' in step ? index : [])),
  );
  const mine = $derived(task.reply as Accusation | undefined);
  const accused = $derived(
    mine === undefined ? [] : [mine, ...((task.others ?? []) as Accusation[])],
  );
  const suspects = $derived([...new Set(accused)].sort((a, b) => (a ?? -1) - (b ?? -1)));
  let selected = $state(untrack(() => mine ?? undefined));

  function stepBy(change: number): void {
    const place = selected === undefined ? Math.min(0, change) : moves.indexOf(selected) + change;
    selected = moves.at(place % moves.length);
  }

  function accuse(step?: Accusation): void {
    if (step === undefined) return;
    void action.run(() => send({ type: 'reply', task: task.id, reply: step }), `${step}`);
  }
</script>

<Page title={words.find} subtitle={whoAndWhere(view)}>
  <Standstill {view} />
  <WithAlgorithm {task}>
    {#snippet children(algorithm)}
      {#if algorithm}
        {const run = $derived(replayRunFile(algorithm, file))}
        <TapGuard screen={task.id}>
          <div class="hunt">
            <div class="line">
              <h2>{words.tap}</h2>
              {#if screen.clock}<Countdown clock={screen.clock} />{/if}
            </div>
            <StepPicker
              {run}
              {from}
              {selected}
              you={screen.seat}
              onpick={(step) => (selected = step)}
            />

            <div class="dock">
              {#if suspects.length > 0}
                <div class="row" role="group" aria-label={words.pointing}>
                  <Mask />
                  {#each suspects as step (step)}
                    <button
                      class="small"
                      aria-pressed={step === selected}
                      onclick={() => (selected = step ?? undefined)}
                    >
                      {step === null ? words.nobody : words.step(step + 1)}
                      <span class="count">×{accused.filter((one) => one === step).length}</span>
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
                  {selected !== undefined && selected === mine
                    ? `✓ ${words.accused}`
                    : words.accuse}
                </button>
                <button aria-label={words.later} onclick={() => stepBy(1)}>›</button>
              </div>
              <div class="line">
                <button
                  class="quiet small"
                  aria-pressed={mine === null}
                  onclick={() => accuse(null)}
                >
                  {mine === null ? '✓ ' : ''}{words.nobody}
                </button>
                <small role="status">
                  {#if screen.awaited > 0}
                    {mine === undefined ? '' : say(TALK_WORDS).awaited(screen.awaited)}
                  {:else if suspects.length > 1}{words.lastCall}{/if}
                </small>
              </div>
            </div>
          </div>
        </TapGuard>
        {#if !screen.closedBook}<RulesButton {algorithm} story={view.story} />{/if}
      {/if}
    {/snippet}
  </WithAlgorithm>
</Page>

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

  .dock .quiet {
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
