<script lang="ts">
  import type { Problem } from '../../../shared/model/problems';
  import { problemSentence } from '../../lib/invalid-file';

  interface Props {
    problems: readonly Problem[];
    /** The place as the screen labels it; by default, as a file names it. */
    placeOf?: (problem: Problem) => string | undefined;
  }

  let { problems, placeOf }: Props = $props();
</script>

{#if problems.length > 0}
  <div class="problem" role="alert" tabindex="-1">
    {#each problems as problem, index (index)}
      <p>{problemSentence(problem, placeOf?.(problem))}</p>
    {/each}
  </div>
{/if}

<style>
  div {
    outline: none;
    overflow-wrap: anywhere;
  }
</style>
