<!-- Any task, in a lecture and in homework alike. It fills a column. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { TaskView } from '../../../shared/protocol';
  import Loaded from '../../controls/Loaded.svelte';
  import PlayTask from './PlayTask.svelte';
  import type { TaskProps } from './props';

  type Props = Omit<TaskProps<TaskView>, 'savedAs'> & { savedAs?: string };

  let { task, savedAs, ...rest }: Props = $props();

  /** Playing is in the phone's first download. The other kinds come when they are needed. */
  const KINDS = {
    play: async () => ({ default: PlayTask }),
    question: () => import('./QuestionTask.svelte'),
    puzzle: () => import('./PuzzleTask.svelte'),
    story: () => import('./StoryTask.svelte'),
  } as Record<TaskView['kind'], () => Promise<{ default: Component<TaskProps<never>> }>>;
</script>

{#key task.id}
  <Loaded load={KINDS[task.kind]}>
    {#snippet children({ default: Kind })}
      <Kind task={task as never} savedAs={savedAs ?? `${location.pathname}.${task.id}`} {...rest} />
    {/snippet}
  </Loaded>
{/key}
