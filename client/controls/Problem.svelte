<script lang="ts">
  import { describeFailure } from '../lib/failure';

  /** `failure` is what an action or a request threw, or an error's code. */
  let { failure }: { failure: unknown } = $props();
</script>

{#if failure}
  <p class="problem" role="alert">{describeFailure(failure)}</p>
{/if}
