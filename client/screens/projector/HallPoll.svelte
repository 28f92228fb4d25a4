<!-- A question before the hall: what it is about on the left, and what the hall says on the right. -->
<script lang="ts">
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import Bars from '../../components/poll/Bars.svelte';
  import Evidence from '../../components/poll/Evidence.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { POLL_WORDS } from '../../locales/poll';
  import AskButton from './AskButton.svelte';
  import Fitted from './Fitted.svelte';
  import Replied from './Replied.svelte';
  import type { Screen } from './screen';
  import Toolbar from './Toolbar.svelte';

  let { poll, presses }: { poll: Screen<'ask'>; presses: number } = $props();

  /** Past so many characters a teacher's text is set smaller. */
  const LONG_TEXT = 100;

  const words = $derived(say(POLL_WORDS));
  const { stage, question, asked, replied, repliedBefore } = $derived(poll);
  const title = $derived(titleOf(question, language()));
  const alone = $derived(question.kind === 'choice');
  const choices = $derived(question.kind === 'choice' ? question.choices : []);
  const isCrowded = $derived(choices.length > 4 || choices.join('').length > 2 * LONG_TEXT);
</script>

<section aria-label={words.titles[alone ? 'choice' : 'step']}>
  <h2 dir="auto" class={['written', { long: title.length > LONG_TEXT }]}>{title}</h2>
  <div class={['parts', { isCrowded, alone }]}>
    {#if !alone}<div class="evidence"><Evidence {poll} /></div>{/if}
    <Fitted>
      <div class="replies">
        {#if stage === 'voting'}
          {#each choices as choice, at (at)}<p class="card written" dir="auto">{choice}</p>{/each}
          <p class="call">{repliedBefore === undefined ? words.onYourPhone : words.discuss}</p>
        {:else}
          <Bars {poll} />
        {/if}
        <Replied {replied} {asked} />
      </div>
    </Fitted>
  </div>
  <Toolbar>
    {#if stage === 'grouped'}
      <AskButton label={words.moves.revote} command={{ type: 'revote', after: presses }} />
    {/if}
  </Toolbar>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
    padding-bottom: 1em;
  }

  h2 {
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }

  h2.long {
    font-size: 0.9em;
  }

  .parts {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: 1em;
  }

  .alone {
    grid-template-columns: minmax(0, 1fr);
  }

  .evidence {
    --picture-height: 22em;
    --aside-size: 1em;
    --small-print: 1em;
    --key-size: 0.95em;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    justify-content: center;
    font-size: 0.8em;
  }

  /* A picture's captions are smaller than its text. */
  .evidence :global(.canvas) {
    font-size: 1.25em;
  }

  .replies {
    display: grid;
    gap: 0.6em;
    font-size: 0.85em;
  }

  .alone .replies {
    font-size: 1.15em;
  }

  .alone.isCrowded .replies {
    gap: 0.3em;
    font-size: 0.8em;
  }

  .card {
    padding: 0.3em 0.7em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .call {
    padding: 0.5em 0.7em;
    border-radius: 0.5em;
    background: var(--attention-soft);
    font-size: 1.2em;
    font-weight: 700;
  }
</style>
