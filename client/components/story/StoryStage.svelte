<!-- A story at one place: its dots, picture and caption. It fills its box, of any size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import ChoiceList from './ChoiceList.svelte';
  import Stage from './Stage.svelte';
  import WithStory from '../story-text/WithStory.svelte';

  interface Props {
    story: string;
    algorithm: string;
    place: StoryPlace;
    /** Lists the choices of a decision that waits. */
    projector?: boolean;
    /** By choice. */
    votes?: readonly number[];
    /** Goes under the caption, in room that is kept for it: a phone's `StoryChoices`. */
    children?: Snippet;
  }

  let { story: id, algorithm, place, projector, votes, children: controls }: Props = $props();
</script>

<WithStory {id}>
  {#snippet children(story)}
    <Stage {story} {algorithm} {place}>
      {#if projector}<ChoiceList {story} {algorithm} {place} {votes} />{/if}
      {@render controls?.()}
    </Stage>
  {/snippet}
</WithStory>
