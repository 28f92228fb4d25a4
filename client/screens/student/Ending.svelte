<script lang="ts">
  import type { Ending, StudentTable, StudentView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { describeEnding } from '../../locales/outcomes';
  import { STUDENT } from '../../locales/student';
  import ChooseTable from './ChooseTable.svelte';
  import type { Send } from './commands.svelte';
  import { Errand } from './commands.svelte';
  import NextRound from './NextRound.svelte';
  import Problem from './Problem.svelte';
  import Record from './Record.svelte';

  interface Props {
    view: StudentView;
    table: StudentTable;
    ending: Ending;
    send: Send;
    onreplay(): void;
  }

  let { view, table, ending, send, onreplay }: Props = $props();

  const words = $derived(say(STUDENT));
  const errand = new Errand();
</script>

{#if view.predicting}<NextRound {view} {send} />{/if}

<section class={['card stack', { elected: ending.outcome === 'elected' }]}>
  <div role="alert">
    <p class="muted">{words.over}</p>
    <h2>{describeEnding(ending)}</h2>
    <p>{words.messages(ending.total)}</p>
  </div>
  {#if table.guess && table.winner}
    <p>
      {words.guessed(words.winners[table.guess].toLowerCase())}
      {words.truth(words.winners[table.winner].toLowerCase())}
    </p>
  {/if}
  <button class="primary" onclick={onreplay}>{words.openReplay}</button>
  {#if table.nextLesson}
    <button onclick={() => errand.run(send, { type: 'next-lesson', run: table.run })}>
      {words.nextLesson(say(table.nextLesson))}
    </button>
    <Problem error={errand.error} />
  {/if}
</section>

<Record record={view.record} />

{#if view.chosenTable !== undefined && !view.predicting}
  <ChooseTable chosen={view.chosenTable} {send} />
{/if}
<p class="muted">{words.stay}</p>

<style>
  section {
    border-color: transparent;
    background: var(--attention-soft);
  }

  .elected {
    background: var(--right-soft);
  }

  section.card h2 {
    font-size: 1.6rem;
  }

  details {
    padding: 0 1rem;
  }

  details[open] {
    padding-bottom: 1rem;
  }

  summary {
    padding-block: 0.8rem;
    font-weight: 700;
    cursor: pointer;
  }
</style>
