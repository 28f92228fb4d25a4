<!-- The questions of a table, before its run or after it, and those that are put to the hall. -->
<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import History from '../../components/play/History.svelte';
  import WithAlgorithm from '../../components/task/WithAlgorithm.svelte';
  import { say } from '../../lib/language.svelte';
  import { TALK_WORDS } from '../../locales/student/talk';
  import { TRAITOR_WORDS } from '../../locales/traitor';
  import { placeOf, whoAndWhere } from './captions';
  import type { Send } from './commands';
  import Countdown from './Countdown.svelte';
  import Mates from './Mates.svelte';
  import Page from './Page.svelte';
  import Questions from './Questions.svelte';
  import RulesButton from './RulesButton.svelte';
  import Standstill from './Standstill.svelte';

  let { view, send }: { view: StudentView; send: Send } = $props();

  const words = $derived(say(TALK_WORDS));
  const { screen } = $derived(view);
  const tasks = $derived(view.tasks.filter((task) => task.kind === 'question'));
  const hasReplied = $derived(tasks.every(({ reply }) => reply !== undefined));
  const talk = $derived(screen.at === 'talk' ? screen : undefined);
  const stage = $derived(screen.at === 'ask' ? screen.stage : undefined);

  const note = $derived.by(() => {
    if (screen.at === 'ask') return stage === 'grouped' ? words.grouped : '';
    if (!hasReplied) return '';
    if (!talk) return words.untilPlay;
    return talk.awaited > 0 ? words.awaited(talk.awaited) : say(TRAITOR_WORDS).lastCall;
  });
</script>

<Page
  title={stage ? words.question : talk ? placeOf(view) : words.predict(placeOf(view))}
  subtitle={talk ? words.recall : whoAndWhere(view)}
  screen={stage}
  wide={stage === 'revealed'}
>
  <Standstill {view} />
  {#if screen.at === 'ask' && screen.isRevote && stage === 'voting'}
    <p class="warning">{words.revote}</p>
  {/if}
  {#if screen.at === 'predict' && !screen.closedBook && tasks[0]}
    <WithAlgorithm task={tasks[0]}>
      {#snippet children(algorithm)}
        {#if algorithm}<RulesButton {algorithm} story={view.story} />{/if}
      {/snippet}
    </WithAlgorithm>
  {/if}
  {#if talk}<Mates table={view.table} />{/if}
  <Questions {tasks} members={screen.at === 'predict' ? view.table?.members : undefined} {send} />
  {#if note || talk?.clock}
    <p class="note muted">
      {note}
      {#if talk?.clock}<Countdown clock={talk.clock} />{/if}
    </p>
  {/if}
  {#if talk?.seen && tasks[0]}
    {const { moves, sent } = $derived(talk.seen)}
    <section class="card stack">
      <h2>{words.seen(`P${talk.seat}`)}</h2>
      <p>{words.sent(sent)}</p>
      <WithAlgorithm task={tasks[0]}>
        {#snippet children(algorithm)}
          {#if algorithm}<History {algorithm} entries={moves} />{/if}
        {/snippet}
      </WithAlgorithm>
    </section>
  {/if}
</Page>

<style>
  section {
    --gap: 0.4rem;
  }

  section.card h2 {
    font-size: 1rem;
  }

  .note {
    font-size: 0.875rem;
    text-align: center;
  }
</style>
