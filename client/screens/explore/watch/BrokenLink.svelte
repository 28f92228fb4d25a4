<script lang="ts">
  import type { Problem } from '../../../../shared/model/problems';
  import { problemSentence } from '../../../lib/invalid-file';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';

  let { problems }: { problems: readonly Problem[] } = $props();
</script>

<div class="card" role="alert">
  <p class="problem">{say(WATCH_WORDS).brokenLink}</p>
  {#each problems as problem, index (index)}<p>{problemSentence(problem)}</p>{/each}
</div>

<style>
  .card {
    border-color: var(--wrong);
    overflow-wrap: anywhere;
  }
</style>
