<!-- A whole story for one person. It fills its box. -->
<script lang="ts">
  import Player from './Player.svelte';
  import WithStory from '../story-text/WithStory.svelte';

  interface Props {
    story: string;
    algorithm: string;
    /** The last button, under the rule card, was pressed. */
    onfinish(): void;
    /** What that button says. */
    finishLabel?: string;
    /** The rule card, which ends the story, has been reached. */
    onrecap?(): void;
    /** Names the place that is kept, where one tab may play the story for two purposes. */
    savedAs?: string;
    /** Takes the keyboard at once, on a page that has nothing else. */
    autofocus?: boolean;
  }

  let {
    story: id,
    algorithm,
    onfinish,
    onrecap,
    finishLabel,
    savedAs = id,
    autofocus,
  }: Props = $props();
</script>

<WithStory {id}>
  {#snippet children(story)}
    <Player {story} {algorithm} {onfinish} {onrecap} {finishLabel} {savedAs} {autofocus} />
  {/snippet}
</WithStory>
