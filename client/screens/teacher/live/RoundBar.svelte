<script lang="ts" module>
  /** The Next button does what these controls do, so they are put away until they are asked for. */
  const more = $state({ open: false });
</script>

<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { RoundView, TeacherView } from '../../../../shared/protocol';
  import { roundTitle } from '../../../components/room/room-text';
  import { describeProgress } from '../../../components/room/progress';
  import Confirm from '../../../controls/Confirm.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import { PLAN_WORDS } from '../../../locales/plan';
  import type { RoomActions } from '../room-actions';
  import ProjectorControls from './ProjectorControls.svelte';
  import { describeRun } from '../run-text';

  interface Props {
    view: TeacherView;
    round: RoundView;
    room: RoomActions;
  }

  let { view, round, room }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const isHunting = $derived(view.hunt?.tables.some(({ stage }) => stage === 'hunting'));
  let confirming = $state<'finish' | 'close'>();

  function finish(): Promise<boolean> {
    return room.send({ type: 'finish' });
  }
</script>

<div class="row bar">
  <div>
    <h2>{roundTitle(round)}</h2>
    <p class="muted">
      {#if round.tableless !== 'choice'}{say(algorithmNamed(round.algorithm).label)}{/if}
      {#if !round.tableless}· {say(PLAN_WORDS).modes[round.mode]} · {describeProgress(
          view.tables,
        )}{/if}
      <span role="status">
        {#if round.tableless === 'choice' ? round.closed : round.over && !isHunting}<b>
            · {round.closed ? words.closed : words.over}
          </b>{/if}
        {#if view.paused}<b class="paused">{say(PROGRESS_WORDS).paused}</b>{/if}
      </span>
    </p>
  </div>

  <div class="row actions">
    {#if !round.over || isHunting || view.paused || (view.settings.selfPaced && !round.closed)}
      <button
        class={{ primary: view.paused }}
        onclick={() => room.send({ type: 'pause', paused: !view.paused })}
      >
        {view.paused ? words.resume : words.pause}
      </button>
    {/if}
    <button aria-expanded={more.open} onclick={() => (more.open = !more.open)}>
      {words.moreControls}
    </button>
  </div>
</div>

{#if more.open}
  <ProjectorControls {view} {room}>
    {#if !round.over && !round.tableless}
      <button
        class="small"
        onclick={() => (view.students.length > 0 ? (confirming = 'finish') : finish())}
      >
        {words.finishAll}
      </button>
    {/if}
    {#if !round.closed}
      <button class="small" onclick={() => (confirming = 'close')}>{words.closeRound}</button>
    {/if}
  </ProjectorControls>
{/if}
{#if view.pinned}
  <p class="row" role="status">
    {words.pinned(`${say(PROGRESS_WORDS).table(view.pinned.table)} · ${describeRun(view.pinned)}`)}
    <button
      class="small"
      onclick={() => room.send({ type: 'projector', projector: { run: null } })}
    >
      {words.unpin}
    </button>
  </p>
{/if}

{#if confirming === 'finish'}
  <Confirm
    title={words.finishAll}
    consequence={words.finishHelp}
    action={words.finishAll}
    onconfirm={finish}
    onclose={() => (confirming = undefined)}
  />
{:else if confirming === 'close'}
  <Confirm
    title={words.closeRound}
    consequence={words.closeHelp}
    action={words.closeRound}
    onconfirm={() => room.send({ type: 'close-round' })}
    onclose={() => (confirming = undefined)}
  />
{/if}

<style>
  .bar {
    justify-content: space-between;
  }

  .paused {
    padding: 0.1rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--attention);
    color: var(--ink);
  }

  @media (max-width: 40rem) {
    .actions {
      flex: 1 0 100%;
      align-items: stretch;
    }

    button {
      flex: 1;
      font-size: 0.875rem;
    }
  }
</style>
