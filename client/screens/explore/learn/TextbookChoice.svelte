<!-- Offered only for a story on which the books differ. -->
<script lang="ts">
  import { TEXTBOOKS } from '../../../../shared/teaching/textbooks';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STORY_WORDS } from '../../../locales/story';
  import { chooseTextbook, myTextbook, textbookNamed } from './textbook.svelte';

  let { story }: { story: string } = $props();
</script>

{#if new Set(TEXTBOOKS.map(({ variants }) => variants[story])).size > 1}
  <div>
    <Choice
      dropdown
      label={say(STORY_WORDS).textbook}
      options={TEXTBOOKS.map(({ id }) => id)}
      nameOf={(id) => say(textbookNamed(id).label)}
      bind:value={() => myTextbook().id, chooseTextbook}
    />
  </div>
{/if}

<style>
  div :global(.field) {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 400;
    white-space: nowrap;
  }

  div :global(select) {
    min-height: 2.25rem;
    padding-block: 0;
    border-color: var(--line);
  }
</style>
