<script lang="ts">
  import type { TeacherView } from '../../../shared/protocol';
  import Tabs from '../../controls/Tabs.svelte';
  import { say } from '../../lib/language.svelte';
  import { CONSOLE_WORDS } from '../../locales/console';
  import LiveRound from './live/LiveRound.svelte';
  import ProjectorControls from './live/ProjectorControls.svelte';
  import NextBar from './NextBar.svelte';
  import PollPanel from './PollPanel.svelte';
  import Results from './results/Results.svelte';
  import type { RoomActions } from './room-actions';
  import RoomSettings from './RoomSettings.svelte';
  import Invite from './setup/Invite.svelte';
  import NextRound from './setup/NextRound.svelte';
  import Students from './students/Students.svelte';

  const TABS = ['live', 'next', 'students', 'results', 'settings'] as const;
  type Tab = (typeof TABS)[number];

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(CONSOLE_WORDS));
  const roundNumber = $derived(view.round?.number);
  /** The teacher's choice holds until a new round begins. */
  let tab: Tab = $derived(roundNumber ? 'live' : 'next');
  let tabs: { open(tab: Tab): void };

  $effect(() => {
    if (roundNumber) tabs.open('live');
  });

  function nameOf(each: Tab): string {
    return each === 'students' ? `${words.tabs[each]} (${view.students.length})` : words.tabs[each];
  }
</script>

{#if roundNumber || view.lecture.course.title}
  <NextBar {view} {room} onend={() => tabs.open(view.lecture.course.title ? 'results' : 'next')} />
{/if}

<!-- While the hall predicts, the teacher may still be working on the form below. -->
{#if view.poll && (view.poll.kind !== 'prediction' || view.poll.key)}<PollPanel
    {view}
    poll={view.poll}
    {room}
  />{/if}

<Tabs
  label={words.sections}
  tabs={roundNumber ? TABS : TABS.slice(1)}
  {nameOf}
  bind:current={tab}
  bind:this={tabs}
>
  {#if tab === 'live' && view.round}
    <LiveRound {view} round={view.round} {room} />
  {:else if tab === 'students'}
    <Students {view} {room} />
  {:else if tab === 'results'}
    <Results {view} {room} />
  {:else if tab === 'settings'}
    <ProjectorControls {view} {room} />
    <RoomSettings {view} {room} />
  {:else}
    <div class="columns">
      <NextRound {view} {room} />
      <Invite {view} {room} />
    </div>
  {/if}
</Tabs>
