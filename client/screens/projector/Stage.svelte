<script lang="ts">
  import type { HallSummary, ProjectorView } from '../../../shared/protocol';
  import { clickOf } from '../../components/room/clicker-keys';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { fetchRun } from '../../lib/runs';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import AskButton from './AskButton.svelte';
  import Discuss from './Discuss.svelte';
  import Fitted from './Fitted.svelte';
  import HallPoll from './HallPoll.svelte';
  import Heading from './Heading.svelte';
  import HuntHall from './HuntHall.svelte';
  import Invitation from './Invitation.svelte';
  import Live from './Live.svelte';
  import Presentation from './Presentation.svelte';
  import PuzzleHall from './PuzzleHall.svelte';
  import { remote } from './remote.svelte';
  import Slips from './Slips.svelte';
  import Summary from './Summary.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    view: ProjectorView;
    loadSummary: () => Promise<HallSummary>;
  }

  let { view, loadSummary }: Props = $props();

  const CROWNING_MS = 2500;

  const hall = $derived(say(PROGRESS_WORDS));
  const { round, focus, poll } = $derived(view);
  // A run can be fetched only once it is over; until then the table stays live.
  const wanted = $derived(
    !round ? 'join' : view.show === 'replay' && focus && !focus.ending ? 'live' : view.show,
  );
  /** The run that the hall has been watching live. Its crowning is seen out before its replay. */
  let watched = $state<string>();
  const crowning = $derived(wanted === 'replay' && focus !== null && watched === focus.run);
  const show = $derived(crowning ? 'live' : wanted);

  $effect(() => {
    if (!crowning) {
      watched = wanted === 'live' && !focus?.ending ? focus?.run : undefined;
      return;
    }
    const timer = setTimeout(() => (watched = undefined), CROWNING_MS);
    return () => clearTimeout(timer);
  });

  /** The click that cuts the crowning short must not skip the replay as well. */
  function onkeydown(event: KeyboardEvent): void {
    if (!crowning) return;
    watched = undefined;
    if (clickOf(event)) event.preventDefault();
  }
</script>

<svelte:document {onkeydown} />

<div class="stage">
  <Heading {view} {show} />

  {#if poll}<main><HallPoll {view} {poll} /></main>{/if}
  <main hidden={poll !== undefined}>
    {#if show === 'join'}
      <Invitation {view} />
    {:else if view.puzzle}
      <PuzzleHall
        played={view.puzzle}
        students={view.joined}
        replaying={show === 'replay'}
        over={round?.closed ?? false}
      />
    {:else if show === 'hunt' && view.hunt}
      <HuntHall hunt={view.hunt} />
    {:else if show === 'summary'}
      <Loaded load={loadSummary} version="{round?.number}/{round?.finishedRuns}">
        {#snippet children(summary)}<Summary {summary} />{/snippet}
      </Loaded>
    {:else if show === 'discuss' && round}
      <Fitted><Discuss {round} /></Fitted>
    {:else if show === 'slips'}
      <Fitted><Slips slips={view.misconceptions} /></Fitted>
    {:else if show === 'replay' && focus}
      {#key `${focus.run}/${focus.steps}`}
        <Loaded load={() => fetchRun(view.code, focus.run)}>
          {#snippet children(file)}
            <Presentation {file} question={focus.lesson?.question} covered={poll !== undefined}>
              {#snippet whilePaused({ steps })}
                {#if remote.view && !poll && steps < file.steps.length}<AskButton
                    run={focus.run}
                    {steps}
                  />{/if}
              {/snippet}
            </Presentation>
          {/snippet}
        </Loaded>
      {/key}
    {:else}
      <Live {view} />
    {/if}
  </main>

  <div class="announcements" role="status">
    {#if view.paused}<p class="paused">{hall.paused}</p>{/if}
    {#if view.hold && !view.paused}<p class="paused">{hall.hold[view.hold]}</p>{/if}
  </div>
  {#if show !== 'replay' && !poll}<Toolbar />{/if}
</div>

<style>
  /* Everything inside is sized in em, so the picture fills any projector. */
  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.25em;
    padding: 0.5em 0.8em 0.1em;
    font-size: min(2.35vw, 3.4vh);
  }

  .announcements {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }

  main:not([hidden]) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .announcements p {
    flex: auto;
    padding: 0.35em 0.8em;
    border: 0.1em solid var(--ink);
    border-radius: 0.5em;
    background: var(--attention-soft);
    text-align: center;
  }

  .announcements .paused {
    background: var(--ink);
    color: var(--on-solid);
    font-size: 1.4em;
    font-weight: 700;
  }
</style>
