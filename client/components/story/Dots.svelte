<script lang="ts">
  import type { Story } from '../../../shared/model/story';
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import { progressOf } from '../../../shared/teaching/stories/place';
  import { say } from '../../lib/language.svelte';
  import { STORY_WORDS } from '../../locales/story';

  let { story, place }: { story: Story; place: StoryPlace } = $props();

  const { scene, scenes } = $derived(progressOf(story, place));
</script>

<div role="img" aria-label={say(STORY_WORDS).progress(scene, scenes)}>
  {#each { length: scenes }, index (index)}
    <span class={{ reached: index < scene }}></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.3em;
    justify-content: center;
    min-width: 0;
    padding-block: 0.5em;
  }

  span {
    width: 0.55em;
    height: 0.55em;
    border-radius: 0.3em;
    background: var(--line);
    transition: background 0.4s;
  }

  .reached {
    background: var(--announce);
  }
</style>
