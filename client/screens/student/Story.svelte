<script lang="ts">
  import type { PhoneScreen, StudentView } from '../../../shared/protocol';
  import EarnedRules from '../../components/story-text/EarnedRules.svelte';
  import WithStory from '../../components/story-text/WithStory.svelte';
  import HallStory from '../../components/task/HallStory.svelte';
  import { say } from '../../lib/language.svelte';
  import { STORY_WORDS } from '../../locales/story';
  import { whoAndWhere } from './captions';
  import type { Send } from './commands';
  import Page from './Page.svelte';

  interface Props {
    view: StudentView;
    screen: Extract<PhoneScreen, { at: 'story' | 'recap' }>;
    send: Send;
  }

  let { view, screen, send }: Props = $props();

  const { story, algorithm } = $derived(screen);
  const task = $derived(view.tasks.find((one) => one.kind === 'story'));
  // The picture plays the class's choice, which may not be this student's.
  const title = $derived.by(() => {
    const words = say(STORY_WORDS);
    if (screen.at !== 'story' || !view.heading) return words.yourRules;
    if (screen.isVote) return task?.reply === undefined ? words.vote : words.voted;
    return screen.place.chosen === undefined ? say(view.heading.title) : words.classChose;
  });
</script>

<Page {title} subtitle={whoAndWhere(view)} screen={task?.id}>
  {#if screen.at === 'story'}
    <HallStory {story} {algorithm} place={screen.place} {task} {send} />
  {:else}
    <WithStory id={story}>{#snippet children({ title })}<h2>{say(title)}</h2>{/snippet}</WithStory>
    <EarnedRules {story} {algorithm} />
  {/if}
</Page>

<style>
  h2 {
    font-size: 1.1rem;
    text-align: center;
  }
</style>
