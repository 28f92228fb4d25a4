<script lang="ts">
  import type { ProjectorView } from '../../../shared/protocol';
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import Answers from './Answers.svelte';
  import Discuss from './Discuss.svelte';
  import Finale from './Finale.svelte';
  import Fitted from './Fitted.svelte';
  import HallPoll from './HallPoll.svelte';
  import HallStory from './HallStory.svelte';
  import Heading from './Heading.svelte';
  import Invitation from './Invitation.svelte';
  import Live from './Live.svelte';
  import PuzzleHall from './PuzzleHall.svelte';
  import Recap from './Recap.svelte';
  import Reveal from './Reveal.svelte';
  import Slide from './Slide.svelte';
  import Slips from './Slips.svelte';
  import Solution from './Solution.svelte';
  import TableReplay from './TableReplay.svelte';
  import TableTalk from './TableTalk.svelte';
  import Toolbar from './Toolbar.svelte';

  let { view }: { view: ProjectorView } = $props();

  const hall = $derived(say(PROGRESS_WORDS));
  const { screen, code, heading } = $derived(view);
  const hasOwnToolbar = $derived(['ask', 'replay', 'solution'].includes(screen.at));
</script>

<div class="stage">
  <Heading {view} />

  <main data-screen={screen.at}>
    {#if screen.at === 'lobby' || screen.at === 'join'}
      <Invitation {view} {screen} />
    {:else if screen.at === 'slide'}
      {#if heading}<Fitted><Slide {heading} /></Fitted>{/if}
    {:else if screen.at === 'story'}
      <HallStory {screen} />
    {:else if screen.at === 'ask'}
      <HallPoll poll={screen} presses={view.place.presses} />
    {:else if screen.at === 'puzzle'}
      <PuzzleHall {screen} />
    {:else if screen.at === 'solution'}
      <Solution {screen} />
    {:else if screen.at === 'predict' || screen.at === 'talk'}
      <TableTalk {screen} />
    {:else if screen.at === 'play'}
      <Live {screen} />
    {:else if screen.at === 'reveal'}
      <Reveal {code} {screen} />
    {:else if screen.at === 'replay'}
      <TableReplay {code} {screen} />
    {:else if screen.at === 'answers'}
      <Answers {screen} />
    {:else if screen.at === 'summary'}
      <HallSummary summary={screen.summary} />
    {:else if screen.at === 'discuss' || screen.at === 'model-answer'}
      <Fitted><Discuss question={screen.question} modelAnswer={screen.modelAnswer} /></Fitted>
    {:else if screen.at === 'slips'}
      <Fitted><Slips slips={screen.slips} /></Fitted>
    {:else if screen.at === 'recap'}
      <Recap story={screen.story} algorithm={screen.algorithm} />
    {:else if screen.at === 'finale'}
      <Finale standings={screen.standings} />
    {/if}
  </main>

  <div class="announcements" role="status">
    {#if view.paused}<p>{hall.paused}</p>{:else if view.hold}<p>{hall.hold[view.hold]}</p>{/if}
  </div>
  {#if !hasOwnToolbar}<Toolbar />{/if}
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

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  main :global(progress) {
    display: block;
    width: 100%;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    background: var(--sunken);
    appearance: none;
  }

  main :global(progress::-webkit-progress-bar) {
    background: none;
  }

  main :global(progress::-webkit-progress-value) {
    background: var(--announce);
    transition: width 0.3s;
  }

  main :global(progress::-moz-progress-bar) {
    background: var(--announce);
  }

  .announcements p {
    padding: 0.35em 0.8em;
    border-radius: 0.5em;
    background: var(--ink);
    color: var(--on-solid);
    font-size: 1.4em;
    font-weight: 700;
    text-align: center;
  }
</style>
