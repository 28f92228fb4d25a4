<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Knowledge, KnownInput } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { kindNamed } from '../../../shared/model/kinds';
  import type { AnswerDraft } from './draft';
  import * as edit from './draft';
  import FieldRow from './FieldRow.svelte';
  import KindRow from './KindRow.svelte';
  import Outbox from './Outbox.svelte';
  import ReceiverMap from './ReceiverMap.svelte';
  import { shortcutsFor } from './shortcuts';

  interface Props {
    algorithm: Algorithm;
    seat: Knowledge;
    input: KnownInput;
    draft: AnswerDraft;
    onchange(draft: AnswerDraft): void;
    /** Shown in place of the messages while there are none. */
    children: Snippet;
  }

  let { algorithm, seat, input, draft, onchange, children }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const active = $derived(edit.activePart(draft));
  const shortcuts = $derived(shortcutsFor(algorithm, seat, input));

  let reminding = $state(false);
  let kinds: HTMLElement;

  /** Receivers belong to a message, so without one the tap only points at the kinds. */
  function address(changed: AnswerDraft): void {
    if (active) onchange(changed);
    else reminding = true;
  }

  function pickKind(kind: string): void {
    reminding = false;
    onchange(edit.pickKind(draft, kind));
  }

  /** The line's button goes with it, so the focus moves to where a new line begins. */
  function remove(index: number): void {
    onchange(edit.removePart(draft, index));
    kinds.querySelector('button')?.focus();
  }
</script>

<div class={{ reminding }} bind:this={kinds}>
  <KindRow kinds={algorithm.kinds} picked={active?.kind} onpick={pickKind} />
</div>
{#if active}
  {#each kindNamed(algorithm, active.kind).fields as field (field.name)}
    <FieldRow
      {field}
      value={active[field.name]}
      received={input.type === 'message' ? input.message[field.name] : undefined}
      knownIds={seat.knownIds}
      term={seat.memory?.term}
      onchange={(value) => onchange(edit.changeActivePart(draft, { [field.name]: value }))}
    />
  {/each}
{/if}
<ReceiverMap
  {algorithm}
  {seat}
  {active}
  parts={draft.parts}
  ontoggle={(receiver) => address(edit.toggleReceiver(draft, receiver))}
/>
{#if shortcuts.length > 0}
  <div class="shortcuts">
    {#each shortcuts as { label, ids, members } (label)}
      <button
        disabled={ids.length === 0}
        aria-pressed={edit.goesToExactly(active, ids)}
        onclick={() => address(edit.toggleGroup(draft, ids))}
      >
        {label}
        {#if members}<small>{members}</small>{/if}
      </button>
    {/each}
  </div>
{/if}
<div class={['outbox', { pinned: draft.parts.length > 0 }]}>
  {#if draft.parts.length > 0}
    <Outbox
      {algorithm}
      parts={draft.parts}
      onremove={remove}
      onanother={(kind) => onchange(edit.addPart(draft, kind))}
    />
  {:else if !reminding}
    {@render children()}
  {/if}
  <p class="problem" aria-live="polite">{reminding ? words.pickKind : ''}</p>
</div>

<style>
  .reminding {
    border-radius: var(--radius);
    background: var(--attention);
    box-shadow: 0 0 0 0.25rem var(--attention);
  }

  .shortcuts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  .shortcuts button {
    flex: 1 1 30%;
    flex-direction: column;
    gap: 0;
    min-height: 2.5rem;
    padding: 0.2rem;
    font-size: 0.875rem;
  }

  small {
    font-weight: 400;
  }

  /* Room for two lines from the start, so that the map holds still under the thumb. */
  .outbox {
    display: grid;
    align-content: center;
    flex: none;
    min-height: 4rem;
    padding: 0 0.45rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
    text-align: center;
  }

  /* Help may push the map out of view, but never the lines that are to be corrected. */
  @media (min-height: 30rem) {
    :global(.fitted) > .pinned {
      position: sticky;
      bottom: -0.35rem;
      align-content: safe center;
      max-height: 45%;
      overflow-y: auto;
      box-shadow: 0 -0.2rem 0.4rem var(--paper);
    }
  }

  .outbox :global(ul) {
    text-align: left;
  }

  .outbox > :global(button) {
    border: none;
    text-decoration: underline;
  }
</style>
