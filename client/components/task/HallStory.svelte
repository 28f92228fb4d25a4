<!-- A story that the hall goes through together. It has a task at a vote and at the try-out. -->
<script lang="ts">
  import type { StoryView } from '../../../shared/protocol';
  import { DONE } from '../../../shared/protocol/tasks';
  import type { StoryPlace } from '../../../shared/teaching/stories/place';
  import { isTryOut } from '../../../shared/teaching/stories/place';
  import { Action } from '../../controls/action.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import type { Send } from '../../lib/reply';
  import { STORY_WORDS } from '../../locales/story';
  import EarnedRules from '../story-text/EarnedRules.svelte';
  import StoryChoices from '../story/StoryChoices.svelte';
  import StoryStage from '../story/StoryStage.svelte';
  import WithStory from '../story-text/WithStory.svelte';
  import InHeader from './InHeader.svelte';

  interface Props {
    story: string;
    algorithm: string;
    place: StoryPlace;
    task?: StoryView;
    send: Send;
  }

  let { story, algorithm, place, task, send }: Props = $props();

  const words = $derived(say(STORY_WORDS));
  const action = new Action();
  const vote = $derived(typeof task?.reply === 'number' ? task.reply : undefined);
  let cardOpen = $state(false);
  /** The task of the latest reply. A vote that came too late is no problem at the next scene. */
  let replied = $state<string>();

  function reply(given: number | typeof DONE): void {
    if (!task) return;
    const command = { type: 'reply', task: task.id, reply: given } as const;
    replied = task.id;
    void action.run(() => send(command), `${task.id}/${given}`);
  }
</script>

<WithStory id={story}>
  {#snippet children(told)}
    {#if task && isTryOut(told, place) && task.reply !== DONE}
      <Loaded load={() => import('../story/TryOut.svelte')}>
        {#snippet children({ default: TryOut })}
          <TryOut {story} {algorithm} ondone={() => reply(DONE)} />
        {/snippet}
      </Loaded>
    {:else if isTryOut(told, place)}
      <h2>{words.recap}</h2>
      <EarnedRules {story} {algorithm} />
    {:else}
      <InHeader>
        <button class="quiet small" onclick={() => (cardOpen = true)}>{words.rules}</button>
      </InHeader>
      <StoryStage {story} {algorithm} {place}>
        {#if task}<StoryChoices {story} {algorithm} {place} chosen={vote} onchoose={reply} />{/if}
      </StoryStage>
    {/if}
  {/snippet}
</WithStory>
{#if replied === task?.id}<Problem failure={action.failure} />{/if}

{#if cardOpen}
  <Dialog light title={words.yourRules} onclose={() => (cardOpen = false)}>
    <EarnedRules {story} {algorithm} {place} />
  </Dialog>
{/if}

<style>
  h2 {
    margin-top: 0.5rem;
    font-size: 1.2rem;
    text-align: center;
  }
</style>
