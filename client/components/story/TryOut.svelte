<!-- The story's move or two on the real form, refereed in the browser and not marked. -->
<script lang="ts">
  import { tellingOf } from '../../../shared/model/story';
  import TryOutMove from './TryOutMove.svelte';
  import WithStory from '../story-text/WithStory.svelte';

  interface Props {
    story: string;
    algorithm: string;
    ondone(): void;
  }

  let { story: id, algorithm, ondone }: Props = $props();

  let made = $state(0);
</script>

<WithStory {id}>
  {#snippet children(story)}
    {const telling = $derived(tellingOf(story, algorithm))}
    {const move = $derived(telling.tryOut[made])}
    {#if move}
      {#key move}
        <TryOutMove
          algorithm={telling.algorithm}
          story={id}
          {move}
          number={made + 1}
          of={telling.tryOut.length}
          ondone={() => (telling.tryOut[made + 1] ? (made += 1) : ondone())}
        />
      {/key}
    {/if}
  {/snippet}
</WithStory>
