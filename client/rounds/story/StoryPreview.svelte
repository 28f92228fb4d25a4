<script lang="ts">
  import { tellingOf } from '../../../shared/model/story';
  import type { StoryRound } from '../../../shared/teaching/rounds/story';
  import { storyNamed } from '../../../shared/teaching/stories';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../locales/controls';
  import { COURSE_WORDS } from '../../locales/course';

  let { round }: { round: StoryRound } = $props();

  const words = $derived(say(COURSE_WORDS));
  const story = $derived(storyNamed(round.story));
  const { scenes, algorithm } = $derived(tellingOf(story, round.algorithm));
  let playing = $state(false);
  const onclose = (): void => void (playing = false);
</script>

<p>{words.scenes(scenes.length, scenes.filter(({ choices }) => choices).length)}</p>
<p class="muted">{words.storyHelp}</p>
<div><button class="small" onclick={() => (playing = true)}>{words.playStory}</button></div>

{#if playing}
  <Dialog title={say(story.title)} width="48rem" {onclose}>
    <div class="stage">
      <Loaded load={() => import('../../components/story/StoryPlayer.svelte')}>
        {#snippet children({ default: StoryPlayer })}
          <StoryPlayer
            story={story.id}
            algorithm={algorithm.name}
            savedAs="preview.{story.id}"
            finishLabel={say(CONTROL_WORDS).close}
            onfinish={onclose}
          />
        {/snippet}
      </Loaded>
    </div>
  </Dialog>
{/if}

<style>
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: min(36rem, 70dvh);
  }
</style>
