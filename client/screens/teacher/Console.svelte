<script lang="ts">
  import Tabs from '../../controls/Tabs.svelte';
  import { say } from '../../lib/language.svelte';
  import { CONSOLE_WORDS } from '../../locales/console';
  import { LIVE_WORDS } from '../../locales/console-live';
  import type { Reviewed } from './live/DebriefDialog.svelte';
  import DebriefDialog from './live/DebriefDialog.svelte';
  import ThisRound from './live/ThisRound.svelte';
  import NextBar from './NextBar.svelte';
  import Results from './results/Results.svelte';
  import type { RoomActions } from './room-actions';
  import RoomNotices from './RoomNotices.svelte';
  import RoomSettings from './RoomSettings.svelte';
  import Invite from './setup/Invite.svelte';
  import NextRound from './setup/NextRound.svelte';
  import Claims from './students/Claims.svelte';
  import Students from './students/Students.svelte';
  import type { LectureView } from './views';

  const TABS = ['live', 'next', 'students', 'results', 'settings'] as const;
  type Tab = (typeof TABS)[number];

  let { view, room }: { view: LectureView; room: RoomActions } = $props();

  const words = $derived(say(CONSOLE_WORDS));
  const inLobby = $derived(view.delivery.screen.at === 'lobby');
  const roundsBegun = $derived(inLobby ? 0 : Math.max(1, view.rounds.length));
  /** The teacher's choice holds until a new round begins. */
  let tab: Tab = $derived(roundsBegun ? 'live' : 'next');
  let tabs: { open(tab: Tab): void };
  let reviewed = $state.raw<Reviewed>();

  function nameOf(each: Tab): string {
    return each === 'students' ? `${words.tabs[each]} (${view.students.length})` : words.tabs[each];
  }

  function showExample({ run, step }: { run: string; step: number }): void {
    reviewed = { title: say(LIVE_WORDS).anExample, run, startAt: step };
  }
</script>

<RoomNotices {view} {room} />
<NextBar {view} {room} onend={() => tabs.open('results')} />
<!-- A student can raise a claim at any moment, which must not move Next. -->
<Claims {view} {room} />

<Tabs
  label={words.sections}
  tabs={inLobby ? TABS.slice(1) : TABS}
  {nameOf}
  bind:current={tab}
  bind:this={tabs}
>
  {#if tab === 'live'}
    <ThisRound {view} {room} onreview={(wanted) => (reviewed = wanted)} onexample={showExample} />
  {:else if tab === 'students'}
    <Students {view} {room} />
  {:else if tab === 'results'}
    <Results {view} {room} onexample={showExample} />
  {:else if tab === 'settings'}
    <RoomSettings {view} {room} />
  {:else}
    <div class="columns">
      {#if inLobby}<Invite {view} {room} />{/if}
      <NextRound {view} {room} onstarted={() => tabs.open('live')} />
      {#if !inLobby}<Invite {view} {room} />{/if}
    </div>
  {/if}
</Tabs>

{#if reviewed}
  <DebriefDialog {reviewed} {view} {room} onclose={() => (reviewed = undefined)} />
{/if}
