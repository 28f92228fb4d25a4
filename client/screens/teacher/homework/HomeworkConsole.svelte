<script lang="ts">
  import { untrack } from 'svelte';
  import type { HomeworkConsole, SlipCount, TeacherView } from '../../../../shared/protocol';
  import Tabs from '../../../controls/Tabs.svelte';
  import { say } from '../../../lib/language.svelte';
  import { CONSOLE_WORDS } from '../../../locales/console';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import Results from '../results/Results.svelte';
  import type { RoomActions } from '../room-actions';
  import Claims from '../students/Claims.svelte';
  import Removed from '../students/Removed.svelte';
  import AttemptDialog from './AttemptDialog.svelte';
  import Progress from './Progress.svelte';
  import Terms from './Terms.svelte';

  let { view, room }: { view: TeacherView<HomeworkConsole>; room: RoomActions } = $props();

  const TABS = ['homework', 'students', 'results'] as const;

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  let tab = $state<(typeof TABS)[number]>(
    untrack(() => (view.students.length > 0 ? 'students' : 'homework')),
  );
  let example = $state.raw<SlipCount['example']>();
</script>

<Tabs
  label={say(CONSOLE_WORDS).sections}
  tabs={TABS}
  nameOf={(each) => words.tabs[each] + (each === 'students' ? ` (${view.students.length})` : '')}
  bind:current={tab}
>
  <Claims {view} {room} />
  {#if tab === 'homework'}
    <Terms {view} {room} />
  {:else if tab === 'students'}
    <Progress {view} {room} />
    <Removed {view} {room} />
  {:else}
    <Results {view} {room} onexample={(chosen) => (example = chosen)} />
  {/if}
</Tabs>

{#if example}
  <AttemptDialog
    title={words.example}
    attempt={example.run}
    startAt={example.step}
    {room}
    onclose={() => (example = undefined)}
  />
{/if}
