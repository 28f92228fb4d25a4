<!-- A story before the hall. Phones vote, and the commonest answer is played. -->
<script lang="ts">
  import { isTryOut, storyNamed } from '../../../shared/teaching/stories';
  import StoryStage from '../../components/story/StoryStage.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Replied from './Replied.svelte';
  import type { Screen } from './screen';

  let { screen }: { screen: Screen<'story'> } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const { story, algorithm, place, asked, replied, votes = [] } = $derived(screen);
  const voters = $derived(votes.reduce((sum, count) => sum + count, 0));
  const backers = $derived(votes[place.chosen ?? -1] ?? 0);
</script>

<section>
  <StoryStage {story} {algorithm} {place} projector />
  <div class="hall">
    {#if replied !== undefined}
      {#if !isTryOut(storyNamed(story), place)}<b class="call">{words.vote}</b>{/if}
      <div class="count"><Replied {replied} {asked} /></div>
    {:else if backers > 0}
      <b>{words.choseThis(backers, voters)}</b>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) 2.4em / minmax(0, 1fr);
  }

  .hall {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: center;
  }

  .call {
    padding: 0.3em 0.8em;
    border-radius: 0.5em;
    background: var(--attention-soft);
  }

  .count {
    flex: 0 1 18em;
  }
</style>
