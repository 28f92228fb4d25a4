<script lang="ts">
  import { TEXTBOOKS } from '../../shared/teaching/textbooks';
  import Choice from '../controls/Choice.svelte';
  import { replaceQuery } from '../lib/address';
  import { say } from '../lib/language.svelte';
  import { PLAN_WORDS } from '../locales/plan';
  import { chooseTextbook, myTextbook, textbookNamed } from '../lib/textbook.svelte';

  interface Props {
    /** With a story, the choice is offered only if the books differ on it. */
    story?: string;
    onchange?: () => void;
  }

  let { story, onchange }: Props = $props();

  function choose(id: string): void {
    chooseTextbook(id);
    // A story's address can be handed on, and a reload would bring back the book of the link.
    if (story) replaceQuery(`textbook=${id}`);
    onchange?.();
  }
</script>

{#if !story || new Set(TEXTBOOKS.map(({ variants }) => variants[story])).size > 1}
  <div>
    <Choice
      dropdown
      label={say(PLAN_WORDS).textbook}
      options={TEXTBOOKS.map(({ id }) => id)}
      nameOf={(id) => say(textbookNamed(id).label)}
      bind:value={() => myTextbook().id, choose}
    />
  </div>
{/if}

<style>
  div :global(.field) {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 400;
    white-space: nowrap;
  }

  div :global(select) {
    width: auto;
    min-height: 2.25rem;
    padding-block: 0;
    border-color: var(--line);
  }
</style>
