<script lang="ts">
  import type { InvalidFile } from '../../../../shared/model/schema';
  import { describeInvalidFile } from '../../../lib/invalid-file';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';
  import { UnreadableLink } from './read-link';

  let { problem }: { problem: UnreadableLink | InvalidFile } = $props();
  const text = $derived(say(WATCH_WORDS));
</script>

<div class="card" role="alert">
  <p class="problem">{text.brokenLink}</p>
  <p>
    {problem instanceof UnreadableLink
      ? text.unreadable(problem.field, problem.found, problem.example)
      : describeInvalidFile(problem)}
  </p>
</div>

<style>
  .card {
    border-color: var(--wrong);
    overflow-wrap: anywhere;
  }
</style>
