<!-- The student's reply, and what the rest of the table says. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Question, Reply } from '../../../shared/teaching/questions/question';
  import { say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import { replyText } from './reply-text';

  interface Props {
    algorithm?: Algorithm;
    question: Question;
    reply?: Reply;
    others?: Reply[];
  }

  let { algorithm, question, reply, others = [] }: Props = $props();

  const words = $derived(say(ASKING_WORDS));
  const own = $derived(reply === undefined ? undefined : replyText(algorithm, question, reply));
  const theirs = $derived(others.map((other) => replyText(algorithm, question, other)));
</script>

<div role="status">
  {#if own !== undefined}
    <p>{words.youSaid} <b class="written" dir="auto">{own}</b></p>
    {#if theirs.some((text) => text !== own)}
      <p>
        {words.othersSay}
        {#each new Set(theirs) as text (text)}
          {const { length } = $derived(theirs.filter((other) => other === text))}
          <b class={['other', { same: text === own }]}>{text}{length > 1 ? ` ×${length}` : ''}</b>
        {/each}
      </p>
    {:else if theirs.length > 0}
      <p>{words.allAgree}</p>
    {/if}
  {/if}
</div>

<style>
  div:has(p) {
    padding: 0.6em 0.75em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .other {
    display: inline-block;
    margin: 0.1em 0.25em 0.1em 0;
    padding: 0 0.5em;
    border-radius: 0.7em;
    background: var(--attention);
  }

  .same {
    background: var(--sunken);
  }
</style>
