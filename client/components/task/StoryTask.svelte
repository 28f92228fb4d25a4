<script lang="ts">
  import type { StoryView } from '../../../shared/protocol';
  import { DONE } from '../../../shared/protocol/tasks';
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import StoryPlayer from '../story/StoryPlayer.svelte';
  import HallStory from './HallStory.svelte';
  import type { TaskProps } from './props';

  let { task, send, savedAs }: TaskProps<StoryView> = $props();

  const action = new Action();
  const { id, story, algorithm, place } = $derived(task);

  function finish(): void {
    void action.run(() => send({ type: 'reply', task: id, reply: DONE }));
  }
</script>

{#if place}
  <HallStory {story} {algorithm} {place} {task} {send} />
{:else}
  <StoryPlayer {story} {algorithm} {savedAs} onfinish={finish} />
  <Problem failure={action.failure} />
{/if}
