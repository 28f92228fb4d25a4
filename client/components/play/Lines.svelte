<!-- An answer, message by message. Each line can be taken back. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { kindNamed } from '../../../shared/model/kinds';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { colourOf, SYMBOLS } from '../kinds';
  import Crown from './Crown.svelte';
  import type { AnswerDraft } from './draft';
  import { removeMessage } from './draft';
  import { namingText, partText } from './wording';

  interface Props {
    algorithm: Algorithm;
    draft: AnswerDraft;
    onchange(draft: AnswerDraft): void;
  }

  let { algorithm, draft, onchange }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
</script>

{#snippet line(text: string, without: AnswerDraft)}
  {text}
  <button aria-label={words.remove(text)} onclick={() => onchange(without)}></button>
{/snippet}

<ul aria-label={words.yourAnswer}>
  {#each draft.parts as part, index (index)}
    {const kind = $derived(kindNamed(algorithm, part.kind))}
    <li style:color={colourOf(kind)}>
      <span aria-hidden="true">{SYMBOLS[kind.role]}</span>
      {@render line(partText(algorithm, part), removeMessage(draft, part))}
    </li>
  {/each}
  {#if draft.leader !== undefined}
    <li><Crown /> {@render line(namingText(draft.leader), { parts: draft.parts })}</li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    justify-content: center;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.2rem 0 0.2rem 0.6rem;
    border-radius: 1rem;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.1;
  }

  button {
    flex: none;
    width: 1.9rem;
    min-height: 1.9rem;
    margin: -0.2rem 0 -0.2rem -0.3em;
    padding: 0;
    border: none;
    background: none;
    color: var(--muted);
  }

  button::before {
    content: '✕';
  }
</style>
