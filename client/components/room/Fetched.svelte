<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { untrack } from 'svelte';
  import { describeFailure } from '../../lib/failure';
  import { say } from '../../lib/language.svelte';
  import { HALL_WORDS } from '../../locales/hall';

  interface Props {
    load: () => Promise<Value>;
    /** Loads again when this changes, and meanwhile shows what it has. */
    version?: string | number;
    children: Snippet<[Value]>;
  }

  let { load, version, children }: Props = $props();

  const words = $derived(say(HALL_WORDS));
  let retries = $state(0);
  const wanted = $derived(`${version}/${retries}`);
  let result = $state.raw<{ value: Value } | { failure: unknown }>();

  $effect(() => {
    const asked = wanted;
    const settle = (settled: typeof result): void => {
      if (asked === wanted) result = settled;
    };
    untrack(load).then(
      (value) => settle({ value }),
      (failure: unknown) => settle({ failure }),
    );
  });
</script>

{#if !result}
  <p class="muted">{words.loading}</p>
{:else if 'value' in result}
  {@render children(result.value)}
{:else}
  <div class="row">
    <p class="problem" role="alert">{describeFailure(result.failure)}</p>
    <button onclick={() => retries++}>{words.tryAgain}</button>
  </div>
{/if}
