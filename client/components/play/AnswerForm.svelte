<!-- Asks for an answer one thing at a time. It is the same for every input, and so gives nothing away. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { kindNamed } from '../../../shared/model/kinds';
  import type { Answer, ProcessId } from '../../../shared/model/message';
  import { leaderAfter } from '../../../shared/model/message';
  import type { Knowledge, KnownInput } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import KindChip from '../KindChip.svelte';
  import { colourOf, SYMBOLS } from '../kinds';
  import Crown from './Crown.svelte';
  import type { AnswerDraft } from './draft';
  import * as edit from './draft';
  import FieldChoices from './FieldChoices.svelte';
  import Lines from './Lines.svelte';
  import type { Picker } from './SeatMap.svelte';
  import SeatMap from './SeatMap.svelte';
  import { shortcutsFor } from './shortcuts';
  import { writtenOn } from './wording';

  interface Props {
    algorithm: Algorithm;
    seat: Knowledge;
    input: KnownInput;
    draft: AnswerDraft;
    sending: boolean;
    paused?: boolean;
    onchange(draft: AnswerDraft): void;
    onsend(answer: Answer): void;
  }

  let { algorithm, seat, input, draft, sending, paused, onchange, onsend }: Props = $props();

  const id = $props.id();
  const words = $derived(say(PLAY_WORDS));
  const gap = $derived(edit.gapIn(algorithm, draft));
  const part = $derived(draft.parts.at(-1));
  const answer = $derived(edit.toAnswer(draft));
  const doesNothing = $derived(!gap && edit.isEmpty(draft));
  const blocked = $derived(sending || paused || gap !== undefined);
  // Elsewhere the map lacks some of the ids that the process has seen.
  const namesOnMap = $derived(algorithm.topology === 'everyone');
  const rows = $derived(seat.groups ? 3 : Math.ceil(algorithm.kinds.length / 3));
  let prompt = $state<HTMLElement>();

  const picker = $derived.by((): Picker | undefined => {
    if (draft.naming) {
      if (!namesOnMap) return undefined;
      const onpick = (address: unknown): Promise<void> => name(address as ProcessId);
      const picked = [draft.leader];
      return { label: words.whoLeads, colour: 'var(--announce)', picked, withSelf: true, onpick };
    }
    if (!part || gap?.asks === 'field') return undefined;
    return {
      label: words.receivers,
      colour: colourOf(kindNamed(algorithm, part.kind)),
      picked: part.to,
      onpick: (address) => change(edit.toggleReceiver(draft, address)),
    };
  });

  async function change(changed: AnswerDraft): Promise<void> {
    if (sending) return;
    onchange(changed);
    // Most taps take their own button away. Going on from the next question also reads it aloud.
    await tick();
    if (document.activeElement === document.body) prompt?.focus({ preventScroll: true });
  }

  function name(leader: ProcessId | null): Promise<void> {
    return change({ ...draft, leader });
  }
</script>

<div class="form" style:--rows={rows}>
  <div class="prompt" {id} tabindex="-1" bind:this={prompt}>
    {#if gap?.asks === 'leader'}
      <p>{words.whoLeads}</p>
      {#if namesOnMap}<small class="muted">{words.tapOne}</small>{/if}
    {:else if gap && part}
      <p>
        <KindChip kind={gap.kind} detail={writtenOn(algorithm, part)} />
        {gap.asks === 'field' ? say(gap.field.asked ?? gap.field.label) : words.toWhom}
      </p>
      {#if gap.asks === 'receivers'}<small class="muted">{words.tapEach}</small>{/if}
    {:else if doesNothing}
      <p>{words.question}</p>
    {:else}
      <Lines {algorithm} {draft} onchange={change} />
      <!-- A second line takes this one's room, and shows that the student knows. -->
      {#if draft.parts.length + Number(draft.leader !== undefined) === 1}
        <small class="muted">{words.anythingElse}</small>
      {/if}
    {/if}
  </div>

  <SeatMap
    {algorithm}
    {seat}
    {input}
    {picker}
    parts={draft.parts}
    leader={leaderAfter(answer, seat.leader)}
  />

  <div class="choices" role="group" aria-label={words.choices}>
    {#if gap?.asks === 'field'}
      {const { field } = $derived(gap)}
      {#key field}
        <FieldChoices
          {field}
          {seat}
          {input}
          onwrite={(value) => change(edit.changeMessage(draft, { [field.name]: value }))}
        />
      {/key}
    {:else if gap?.asks === 'receivers'}
      {#each shortcutsFor(algorithm, seat, input) as { label, to, members } (label)}
        <button
          class={{ group: seat.groups }}
          disabled={to.length === 0}
          onclick={() => change(edit.changeMessage(draft, { to: [...to] }))}
        >
          {label}
          {#if members}<small>{members}</small>{/if}
        </button>
      {/each}
    {:else if gap}
      {#each namesOnMap ? [] : seat.knownIds as known (known)}
        <button onclick={() => name(known)}>P{known}</button>
      {/each}
      {#if algorithm.mayNameNobody}<button onclick={() => name(null)}>{words.nobody}</button>{/if}
    {:else}
      {#each algorithm.kinds as kind (kind.name)}
        <button
          class="kind"
          style:color={colourOf(kind)}
          onclick={() => change(edit.beginMessage(draft, kind))}
        >
          <span aria-hidden="true">{SYMBOLS[kind.role]}</span>
          {say(kind.label)}
        </button>
      {/each}
    {/if}
  </div>

  <!-- Only the right-hand button makes a move, and it never shifts: no stray second tap can hit it. -->
  <div class="ends">
    {#if gap}
      <button onclick={() => change(edit.cancel(draft))}>{words.cancel}</button>
    {:else}
      <button onclick={() => change(edit.beginNaming(draft))}><Crown /> {words.nameLeader}</button>
    {/if}
    <button
      class={{ primary: !doesNothing && !blocked }}
      aria-disabled={blocked}
      aria-describedby={id}
      onclick={() => blocked || onsend(answer)}
    >
      {#if sending}
        {words.sending}
      {:else if doesNothing}
        {words.doNothing}
      {:else}
        {draft.parts.length > 0 ? words.send : words.confirm}
      {/if}
    </button>
  </div>
</div>

<style>
  .form {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    max-width: 100%;
    gap: 0.375rem;
  }

  /* The map comes after the question for a keyboard, and above it for the eye. */
  .form > :global(.map) {
    order: -1;
  }

  /* The prompt and the choices keep their height, so that the map holds still under the thumb. */
  .prompt {
    display: grid;
    place-content: center;
    min-height: 4rem;
    border-radius: var(--radius);
    text-align: center;
  }

  .prompt p {
    font-size: 1.125rem;
    font-weight: 700;
  }

  .choices,
  .ends {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  .choices {
    align-content: end;
    min-height: calc(var(--rows) * 3.125rem - 0.375rem);
  }

  :where(.choices) > :global(*) {
    flex: 1 1 auto;
  }

  .choices > :global(button) {
    min-width: 2.25rem;
    padding: 0.1rem 0.3rem;
  }

  .choices:has(> :global(:nth-child(12))) > :global(button) {
    min-height: 2rem;
    font-size: 0.875rem;
  }

  .kind {
    gap: 0.25em;
    border: 2px solid;
    font-size: 0.9375rem;
  }

  /* A fourth kind must not take a row to itself. */
  .choices:has(> :nth-child(4)) > .kind {
    flex-basis: 40%;
  }

  .choices > .group {
    flex: 1 1 40%;
    flex-direction: column;
    gap: 0;
    font-size: 0.75rem;
    line-height: 1.1;
  }

  .group small {
    font-size: inherit;
    font-weight: 400;
  }

  .ends > button {
    flex: 1 1 9rem;
    min-height: 3rem;
    /* A label of two lines must not make the row taller, and move the map. */
    padding: 0 0.2rem;
    line-height: 1.1;
  }

  [aria-disabled='true'] {
    border-color: var(--line);
    background: none;
    color: var(--muted);
    cursor: default;
  }
</style>
