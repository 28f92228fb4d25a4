<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tick } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { Mode } from '../../../shared/model/run-file';
  import type { Acknowledgement } from '../../../shared/protocol';
  import type { Verdict } from '../../../shared/referee/judge';
  import type { HistoryEntry } from '../../../shared/referee/knowledge';
  import type { SeatKnowledge } from '../../../shared/referee/table-views';
  import { Action } from '../../controls/action.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { fillHeaderSlot } from '../../controls/header-slot.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { describeFailure } from '../../lib/failure';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import AnswerForm from './AnswerForm.svelte';
  import Arrivals from './Arrivals.svelte';
  import type { AnswerDraft } from './draft';
  import { partsOf } from './draft';
  import Help from './Help.svelte';
  import History from './History.svelte';
  import Inbox from './Inbox.svelte';
  import Rules from './Rules.svelte';
  import SeatHeading from './SeatHeading.svelte';
  import SeatMap from './SeatMap.svelte';
  import { Unsent } from './unsent.svelte';

  interface Props {
    algorithm: Algorithm;
    seat: SeatKnowledge;
    mode: Mode;
    /** Names this seat in this run, so that its drafts are found again after a reload. */
    draftKey: string;
    paused?: boolean;
    /** Takes the height that its column has left, so that help never pushes the form out of view. */
    fitted?: boolean;
    /** The lesson's, shown until the seat's first move and with the rules. */
    briefing?: string;
    /** The story whose rule card the player has earned. */
    story?: string;
    /** Hides the rule card and the hints. */
    closedBook?: boolean;
    /** Goes above the input on screen, and is given its serial. */
    aside?: Snippet<[number | undefined]>;
    onmove(input: number, answer: Answer): Promise<Acknowledgement>;
    onhint?: (input: number) => Promise<Acknowledgement> | void;
    loadHistory?: () => Promise<HistoryEntry[]>;
  }

  let {
    algorithm,
    seat,
    mode,
    draftKey,
    paused,
    fitted,
    briefing,
    story,
    closedBook,
    aside,
    onmove,
    onhint,
    loadHistory,
  }: Props = $props();

  const rulesInHeader = fillHeaderSlot(rulesButton);
  const moving = new Action();
  const hinting = new Action();
  let heading = $state<SeatHeading>();
  let sheet = $state<'rules' | 'history' | 'inbox'>();
  /** The latest request, and the input that it was about. */
  let asked = $state.raw<{ action: Action; serial: number }>();
  /** The latest move that was taken, until the player turns to the next. */
  let taken = $state.raw<{ verdict?: Verdict; keptQuiet: boolean }>();

  const words = $derived(say(PLAY_WORDS));
  const key = $derived(draftKey);
  const unsent = $derived(new Unsent(key));
  const input = $derived(unsent.inputAmong(seat.inputs));
  const serial = $derived(input?.serial);
  const help = $derived(seat.help?.find((given) => given.input === serial));
  const hint = $derived(help?.hint);
  const refusal = $derived(help?.refusal);
  const failure = $derived(asked?.serial === serial ? asked?.action.failure : undefined);
  const lastMove = $derived(help ? undefined : taken);
  const mayHint = $derived(onhint && !closedBook && !hint?.answer && !refusal?.rule);

  function change(about: number, draft: AnswerDraft): void {
    unsent.write(about, draft);
    asked = taken = undefined;
  }

  async function choose(chosen: number): Promise<void> {
    unsent.choose(chosen);
    sheet = undefined;
    await tick();
    heading?.focus();
  }

  async function send(about: number, answer: Answer): Promise<void> {
    // The seat may be another by the time the reply comes.
    const drafts = unsent;
    taken = undefined;
    asked = { action: moving, serial: about };
    await moving.run(async () => {
      const result = await onmove(about, answer);
      if (result.ok && !result.refusal) {
        drafts.discard(about);
        taken = { verdict: result.verdict, keptQuiet: answer.sends.length === 0 };
      }
      return result;
    });
    heading?.focus();
  }

  function takeHint(about: number): void {
    asked = { action: hinting, serial: about };
    void hinting.run(async () => onhint?.(about), `${about}`);
  }
</script>

{#snippet rulesButton()}
  {#if closedBook}
    <small>{words.closedBook}</small>
  {:else}
    <button class="quiet small" onclick={() => (sheet = 'rules')}>{words.rules}</button>
  {/if}
{/snippet}

<TapGuard screen="{key}/{serial}/{refusal?.tries}">
  <div class={['seat', { fitted }]}>
    {@render aside?.(serial)}
    <SeatHeading bind:this={heading} {algorithm} {seat} {input} keptQuiet={taken?.keptQuiet} />
    <Arrivals {algorithm} inputs={seat.inputs} />

    <div class="tools">
      <p aria-live="polite">
        {#if lastMove && (lastMove.verdict || !input)}
          <span class={[lastMove.verdict, { large: !input }]}>
            {#if input}{words.lastMove}{/if}
            {lastMove.verdict ? words.verdict[lastMove.verdict] : words.done}
          </span>
        {:else if mode === 'consequences'}
          <small class="muted">{words.unchecked}</small>
        {/if}
      </p>
      {#if seat.inputs.length > 1}
        <button class="quiet small" onclick={() => (sheet = 'inbox')}>
          {words.moreWaiting(seat.inputs.length - 1)}
        </button>
      {/if}
      {#if loadHistory && !(input && seat.memory)}
        <button class="quiet small" onclick={() => (sheet = 'history')}>{words.history}</button>
      {/if}
      {#if !rulesInHeader}{@render rulesButton()}{/if}
      {#if input && mayHint}
        <button class="quiet small" onclick={() => takeHint(input.serial)}>
          {words.hints[hint?.stage ?? 0]}
        </button>
      {/if}
    </div>

    <div class="status" role="status">
      {#if failure}<p class="problem">{describeFailure(failure)}</p>{/if}
      {#if input && help}
        {#key refusal?.tries}
          <Help
            {algorithm}
            {hint}
            {refusal}
            onuse={({ sends, leader }) => change(input.serial, { parts: partsOf(sends), leader })}
          />
        {/key}
      {/if}
    </div>

    {#if input}
      {#key serial}
        <AnswerForm
          {algorithm}
          {seat}
          {input}
          {paused}
          draft={unsent.draftFor(input.serial)}
          sending={moving.busy}
          onchange={(draft) => change(input.serial, draft)}
          onsend={(answer) => send(input.serial, answer)}
        />
      {/key}
    {:else}
      <SeatMap {algorithm} {seat} leader={seat.leader} parts={partsOf(seat.sent ?? [])} />
      <p class="briefing muted written" dir="auto">
        {lastMove || seat.sent?.length ? '' : briefing}
      </p>
    {/if}
  </div>
</TapGuard>

{#if sheet}
  <Dialog light title={words[sheet]} onclose={() => (sheet = undefined)}>
    {#if sheet === 'rules'}
      {#if briefing}<p class="muted written" dir="auto">{briefing}</p>{/if}
      <Rules {algorithm} {story} lit={refusal?.rule ?? hint?.rule} />
    {:else if sheet === 'inbox'}
      <Inbox {algorithm} inputs={seat.inputs} current={serial} onchoose={choose} />
    {:else if loadHistory}
      <Loaded load={loadHistory}>
        {#snippet children(entries)}<History {algorithm} {entries} />{/snippet}
      </Loaded>
    {/if}
  </Dialog>
{/if}

<style>
  .seat {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 30rem;
  }

  /* A screen of few lines, on its side or with large text, scrolls as a whole instead. */
  @media (min-height: 34rem) {
    .fitted {
      min-height: 26rem;
      contain: size;
    }
  }

  .tools {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    min-height: 0.4rem;
  }

  .tools p {
    margin-right: auto;
  }

  .tools button {
    min-height: 2rem;
    padding: 0 0.4rem;
  }

  .tools span {
    padding: 0.15rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: 0.875rem;
    font-weight: 700;
  }

  .tools .right {
    background: var(--right-soft);
  }

  .right::before {
    content: '✓ ';
  }

  /* With nothing to answer, the verdict takes the place of the button that earned it. */
  .tools .large {
    position: absolute;
    inset: auto 0 0;
    padding: 0.9rem;
    font-size: 1.25rem;
    text-align: center;
    animation: rise 0.35s cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  /* With no verdict to give, it must not look like a button. */
  .tools .large:not(.right) {
    background: none;
    color: var(--muted);
  }

  /* Help gives way, and scrolls, only once the map is at its smallest. */
  .status {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .status:has(:global(.help)) {
    min-height: 1.9rem;
  }

  .briefing {
    min-height: 6rem;
    text-align: center;
  }

  @keyframes rise {
    from {
      scale: 0.8;
    }
  }
</style>
