<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { HistoryEntry } from '../../../shared/referee/knowledge';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import RuleCard from './RuleCard.svelte';

  interface Props {
    algorithm: Algorithm;
    /** The rule that a hint or refusal has named. */
    lit?: string;
    briefing?: string;
    closedBook?: boolean;
    hintsTaken: number;
    /** Absent where no hint can be had. */
    onhint?: () => void;
    loadHistory(): Promise<HistoryEntry[]>;
  }

  let { algorithm, lit, briefing, closedBook, hintsTaken, onhint, loadHistory }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const nextHint = $derived(words.hints[hintsTaken]);
  let open = $state<'rules' | 'history'>();
</script>

<div class="tools">
  {#if closedBook}
    <small class="muted">{words.closedBook}</small>
  {:else}
    <button class="quiet small" onclick={() => (open = 'rules')}>{words.rules}</button>
  {/if}
  {#if !closedBook && onhint && nextHint}
    <button class="quiet small" onclick={onhint}>{nextHint}</button>
  {/if}
  <button class="quiet small" onclick={() => (open = 'history')}>{words.history}</button>
</div>

{#if open}
  <Dialog light title={words[open]} onclose={() => (open = undefined)}>
    {#if open === 'rules'}
      {#if briefing}<p class="muted" dir="auto">{briefing}</p>{/if}
      <RuleCard {algorithm} {lit} />
    {:else}
      <Loaded load={() => Promise.all([import('./History.svelte'), loadHistory()])}>
        {#snippet children([{ default: History }, entries])}<History
            {algorithm}
            {entries}
          />{/snippet}
      </Loaded>
    {/if}
  </Dialog>
{/if}

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-block: -0.25rem;
  }
</style>
