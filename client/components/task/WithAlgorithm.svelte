<!-- Fetches the algorithm that a question is about. A teacher's own question has none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { QuestionView } from '../../../shared/protocol';
  import { algorithmIn } from '../../../shared/teaching/questions/question';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../lib/algorithms';

  let { task, children }: { task: QuestionView; children: Snippet<[Algorithm | undefined]> } =
    $props();

  const name = $derived(algorithmIn(task.question));
</script>

{#key task.id}
  <Loaded load={async () => (name ? loadAlgorithm(name, task.rules) : undefined)} {children} />
{/key}
