<!-- One of a table's questions with its answer, and the whole run that gives it. -->
<script lang="ts">
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import { algorithmOf } from '../../components/poll/algorithm-of';
  import Bars from '../../components/poll/Bars.svelte';
  import Evidence from '../../components/poll/Evidence.svelte';
  import { replyText } from '../../components/question/reply-text';
  import { language, say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Fitted from './Fitted.svelte';
  import type { Screen } from './screen';

  let { screen }: { screen: Screen<'answers'> } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const { question, key, table, called, replied } = $derived(screen);
  const answers = $derived(key?.right.map((one) => replyText(algorithmOf(screen), question, one)));
</script>

<section aria-label={words.answers}>
  <h2>{titleOf(question, language())} <b>{answers?.join(' / ')}</b></h2>
  <div class="evidence"><Evidence poll={screen} /></div>
  {#if replied > 0 || called.outOf > 0}
    <div class="side">
      <Fitted>
        <div class="replies">
          {#if replied > 0}
            <div>
              <h3>{words.said(table)}</h3>
              <Bars poll={screen} />
            </div>
          {/if}
          {#if called.outOf > 0}
            <p class="called">
              <b>{words.outOf(called.right, called.outOf)}</b>
              {words.called(called.outOf)}
            </p>
          {/if}
        </div>
      </Fitted>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 'title title' auto 'run replies' minmax(0, 1fr) / minmax(0, 1fr) auto;
    row-gap: 0.3em;
    padding-bottom: 0.5em;
  }

  h2 {
    grid-area: title;
    font-size: 1.5em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.4em;
    align-items: baseline;
  }

  h2 b {
    padding: 0.05em 0.5em;
    border-radius: 0.4em;
    background: var(--right);
    color: var(--on-solid);
  }

  .evidence {
    --key-size: 0.78em;
    display: contents;
    text-align: center;
  }

  /* The words under the picture take the whole width, which leaves it more height. */
  .evidence > :global(:not(:first-child)) {
    grid-column: 1 / -1;
  }

  .evidence > :global(p) {
    font-size: 0.85em;
  }

  .evidence > :global(:first-child) {
    grid-area: run;
  }

  .side {
    display: grid;
    grid-area: replies;
    grid-template-rows: minmax(0, 1fr);
  }

  .replies {
    display: grid;
    gap: 1.5em;
    width: 13em;
    margin-left: 1em;
    font-size: 0.8em;
  }

  h3 {
    margin-bottom: 0.4em;
    font-size: 1.1em;
  }

  .called {
    padding: 0.6em 0.8em;
    border-radius: 0.6em;
    background: var(--attention-soft);
    text-align: center;
  }

  .called b {
    display: block;
    font-size: 1.8em;
  }
</style>
