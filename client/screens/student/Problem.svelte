<script lang="ts">
  import type { ErrorCode } from '../../../shared/protocol';
  import { errorText } from '../../lib/failure';

  let { error }: { error: ErrorCode | undefined } = $props();
</script>

{#if error}
  <p class="problem" role="alert">{errorText(error)}</p>
{/if}
