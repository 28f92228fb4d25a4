<!-- Why a name or a number was refused. A number that the roster lacks may still be right. -->
<script lang="ts">
  import { RequestError } from '../../../shared/protocol/errors';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { failure, oninsist }: { failure: unknown; oninsist(): void } = $props();
</script>

<Problem {failure} />
{#if failure instanceof RequestError && failure.code === 'number-not-listed'}
  <button type="button" class="small" onclick={oninsist}>{say(STUDENT_WORDS).numberIsRight}</button>
{/if}
