<!-- The questions of a table, before its run or after it, and those that are put to the hall. -->
<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { TALK_WORDS } from '../../locales/student/talk';
  import { placeOf, whoAndWhere } from './captions';
  import type { Send } from './commands';
  import Countdown from './Countdown.svelte';
  import Page from './Page.svelte';
  import Questions from './Questions.svelte';
  import Standstill from './Standstill.svelte';

  let { view, send }: { view: StudentView; send: Send } = $props();

  const words = $derived(say(TALK_WORDS));
  const { screen } = $derived(view);
  const tasks = $derived(view.tasks.filter((task) => task.kind === 'question'));
  const hasReplied = $derived(tasks.every(({ reply }) => reply !== undefined));
  const stage = $derived(screen.at === 'ask' ? screen.stage : undefined);

  const note = $derived.by(() => {
    if (screen.at === 'ask') return stage === 'grouped' ? words.grouped : '';
    if (!hasReplied) return '';
    if (screen.at !== 'talk') return words.untilPlay;
    return screen.awaited > 0 ? words.awaited(screen.awaited) : '';
  });
</script>

<Page
  title={stage ? words.question : placeOf(view)}
  subtitle={stage ? whoAndWhere(view) : screen.at === 'talk' ? words.recall : words.predict}
  screen={stage}
  wide={stage === 'revealed'}
>
  <Standstill {view} />
  {#if screen.at === 'ask' && screen.isRevote && stage === 'voting'}
    <p class="warning">{words.revote}</p>
  {/if}
  <Questions {tasks} members={screen.at === 'predict' ? view.table?.members : undefined} {send} />
  {#if note || screen.at === 'talk'}
    <p class="muted">
      {note}
      {#if screen.at === 'talk' && screen.clock}<Countdown clock={screen.clock} />{/if}
    </p>
  {/if}
</Page>

<style>
  .muted {
    margin-top: auto;
    font-size: 0.875rem;
    text-align: center;
  }
</style>
