<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { Mode } from '../../../shared/model/run-file';
  import type { Acknowledgement, SeatView } from '../../../shared/protocol';
  import type { Verdict } from '../../../shared/referee/judge';
  import type { HistoryEntry } from '../../../shared/referee/knowledge';
  import { Action } from '../../controls/action.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import Arrivals from './Arrivals.svelte';
  import Composer from './Composer.svelte';
  import type { AnswerDraft } from './draft';
  import { EMPTY_DRAFT, firstGap, partsOf, toAnswer } from './draft';
  import Feedback from './Feedback.svelte';
  import Inbox from './Inbox.svelte';
  import InputCard from './InputCard.svelte';
  import { currentInput } from './inputs';
  import LeaderRow from './LeaderRow.svelte';
  import MemoryLine from './MemoryLine.svelte';
  import ReceiverMap from './ReceiverMap.svelte';
  import Scroller from './Scroller.svelte';
  import SendButton from './SendButton.svelte';
  import { TapGuard } from './tap-guard.svelte';
  import Tools from './Tools.svelte';
  import { StoredUnsent } from './unsent.svelte';

  interface Props {
    algorithm: Algorithm;
    seat: SeatView;
    mode: Mode;
    /** Names this seat in this run, so that its drafts are found again after a reload. */
    draftKey: string;
    paused?: boolean;
    /** Fills a column as tall as the screen, and keeps the input and the button in view. */
    fitted?: boolean;
    /** The lesson's, shown while the seat first waits and with the rules. */
    briefing?: string;
    /** Hides the rule card and the hints. */
    closedBook?: boolean;
    /** Goes above the input on screen, and is given its serial. */
    aside?: Snippet<[number | undefined]>;
    onmove(input: number, answer: Answer): Promise<Acknowledgement>;
    onhint?: (input: number) => Promise<Acknowledgement> | void;
    loadHistory(): Promise<HistoryEntry[]>;
  }

  let {
    algorithm,
    seat,
    mode,
    draftKey,
    paused,
    fitted = false,
    briefing,
    closedBook,
    aside,
    onmove,
    onhint,
    loadHistory,
  }: Props = $props();

  const guard = new TapGuard();
  let card: InputCard;
  const moving = new Action();
  const hinting = new Action();
  let inboxOpen = $state(false);
  /** The latest request, and the input that it was about. */
  let asked = $state.raw<{ action: Action; serial: number }>();
  let last = $state.raw<{ key: string; answer: Answer; verdict?: Verdict }>();

  const words = $derived(say(PLAY_WORDS));
  const key = $derived(draftKey);
  const unsent = $derived(new StoredUnsent(key));
  const input = $derived(currentInput(seat.inputs, unsent.value));
  const serial = $derived(input?.serial);
  const draft = $derived((input && unsent.value.drafts[input.serial]) ?? EMPTY_DRAFT);
  const gap = $derived(firstGap(algorithm, draft));
  const help = $derived(seat.help?.find((entry) => entry.input === serial));
  const sending = $derived(moving.busy);
  const failure = $derived(asked?.serial === serial ? asked?.action.failure : undefined);
  const blocked = $derived(sending || paused || gap !== undefined || !input?.offered);
  const lastMove = $derived(last?.key === key ? last : undefined);

  $effect(() => {
    if (serial !== undefined) guard.raise();
    return () => guard.lower();
  });

  function change(changed: AnswerDraft): void {
    if (serial === undefined || sending) return;
    unsent.write(serial, changed);
    asked = undefined;
    guard.lower();
  }

  function choose(chosen: number): void {
    unsent.choose(chosen);
    inboxOpen = false;
    setTimeout(() => card?.focus());
  }

  async function send(tap: MouseEvent): Promise<void> {
    if (blocked || serial === undefined || !guard.allows(tap)) return;
    // The seat may show another input, or be another seat, by the time the answer comes.
    const sent = { key, unsent, serial, answer: toAnswer(draft) };
    last = undefined;
    asked = { action: moving, serial };
    await moving.run(async () => {
      const result = await onmove(sent.serial, sent.answer);
      if (result.ok && !result.refusal) {
        sent.unsent.discard(sent.serial);
        last = { key: sent.key, answer: sent.answer, verdict: result.verdict };
      }
      guard.raise();
      return result;
    });
    card?.focus();
  }

  function takeHint(about: number): void {
    asked = { action: hinting, serial: about };
    void hinting.run(async () => onhint?.(about), `${about}`);
  }
</script>

<div class="seat">
  {@render aside?.(serial)}
  <MemoryLine {algorithm} {mode} memory={seat.memory} />
  <InputCard
    bind:this={card}
    {algorithm}
    {seat}
    {input}
    oninbox={() => (inboxOpen = true)}
    onchoose={choose}
  />
  <Arrivals {algorithm} inputs={seat.inputs} />
  {#if lastMove}
    {#await import('./Departures.svelte') then { default: Departures }}
      <Departures {algorithm} sends={lastMove.answer.sends} />
    {:catch}<!-- The move is told in words too. -->{/await}
  {/if}
  <Scroller {fitted} topic={[serial, failure, help?.hint?.stage, help?.refusal?.tries].join()}>
    <Feedback
      {algorithm}
      {failure}
      {help}
      named={seat.leader}
      {lastMove}
      busy={input !== undefined}
    />
    {#if input}
      {#key serial}
        <Composer {algorithm} {seat} {input} {draft} onchange={change}>
          {#if lastMove?.verdict === 'right'}
            <p class="praise" aria-hidden="true">✓ {words.lastWasRight}</p>
          {/if}
          <p class="muted">{words.pickKind}</p>
        </Composer>
      {/key}
    {:else}
      <ReceiverMap {algorithm} {seat} parts={lastMove ? partsOf(lastMove.answer) : []} />
    {/if}
  </Scroller>

  <div class="dock">
    {#if input}
      <LeaderRow
        {seat}
        mayNameNobody={algorithm.mayNameNobody}
        picked={draft.leader}
        onpick={(leader) => change({ ...draft, leader })}
      />
      <SendButton
        {algorithm}
        {draft}
        {sending}
        {blocked}
        named={seat.leader}
        settling={guard.settling}
        onclick={(tap) => send(tap)}
      />
    {:else}
      {#if briefing}<p class="muted named" dir="auto">{briefing}</p>{/if}
      <p class="named">
        {words.leader}: <strong>{seat.leader === null ? words.nobody : `P${seat.leader}`}</strong>
      </p>
    {/if}
    <Tools
      {algorithm}
      {briefing}
      {closedBook}
      {loadHistory}
      lit={help?.refusal?.rule ?? help?.hint?.rule}
      hintsTaken={help?.hint?.stage ?? 0}
      onhint={onhint && input?.offered ? () => takeHint(input.serial) : undefined}
    />
  </div>
</div>

{#if inboxOpen}
  <Dialog light title={words.inbox} onclose={() => (inboxOpen = false)}>
    <Inbox {algorithm} inputs={seat.inputs} current={serial} onchoose={choose} />
  </Dialog>
{/if}

<style>
  .seat {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
    min-width: 0;
  }

  .praise {
    color: var(--right);
    font-weight: 700;
  }

  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  .named {
    text-align: center;
  }
</style>
