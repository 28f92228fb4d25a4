<!-- The story's scene, with the votes for each choice. Picking one plays it in place of the hall's. -->
<script lang="ts">
  import type { HallScreen } from '../../../../shared/protocol';
  import { choicesAt, storyNamed } from '../../../../shared/teaching/stories';
  import ChoiceList from '../../../components/story/ChoiceList.svelte';
  import StoryStage from '../../../components/story/StoryStage.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import type { RoomActions } from '../room-actions';

  interface Props {
    screen: HallScreen & { at: 'story' };
    after: number;
    room: RoomActions;
  }

  let { screen, after, room }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  // Each is derived by itself, so that a new vote does not start the scene's film again.
  const { story: id, algorithm, place, votes, replied, asked } = $derived(screen);
  const story = $derived(storyNamed(id));
</script>

<p>
  {#if replied !== undefined}<b>{words.replied(replied, asked)}.</b>{/if}
  {#if choicesAt(story, place)}<span class="muted">{words.playChoice}</span>{/if}
</p>
<div class="stage">
  <StoryStage story={id} {algorithm} {place}>
    <ChoiceList
      {story}
      {algorithm}
      {place}
      {votes}
      onchoose={(choice) => room.send({ type: 'next', after, choice })}
    />
  </StoryStage>
</div>

<style>
  /* The line keeps its room, so that the picture stays put from scene to scene. */
  p {
    min-height: 1lh;
  }

  .stage {
    height: clamp(24rem, 100dvh - 21rem, 38rem);
  }
</style>
