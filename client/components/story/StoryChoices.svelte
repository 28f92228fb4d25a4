<!-- The buttons of the decision that waits; nothing, if none does. -->
<script lang="ts">
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import TapGuard from '../../controls/TapGuard.svelte';
  import ChoiceList from './ChoiceList.svelte';
  import WithStory from '../story-text/WithStory.svelte';

  interface Props {
    story: string;
    algorithm: string;
    place: StoryPlace;
    /** This student's vote. */
    chosen?: number;
    onchoose(choice: number): void;
  }

  let { story: id, algorithm, place, chosen, onchoose }: Props = $props();
</script>

<WithStory {id}>
  {#snippet children(story)}
    <TapGuard screen={JSON.stringify(place)}>
      <ChoiceList {story} {algorithm} {place} {chosen} {onchoose} />
    </TapGuard>
  {/snippet}
</WithStory>
