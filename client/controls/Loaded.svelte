<script lang="ts" module>
  // A browser remembers a failed import for as long as the page lives, so only a reload mends it.
  let codeIsMissing = false;
  addEventListener('vite:preloadError', () => (codeIsMissing = true));
</script>

<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { untrack } from 'svelte';
  import { comebacks } from '../lib/comebacks.svelte';
  import { say } from '../lib/language.svelte';
  import { reloadIfReachable } from '../lib/reload';
  import { CONTROL_WORDS } from '../locales/controls';
  import Problem from './Problem.svelte';

  interface Props {
    load: () => Promise<Value>;
    /** Loads again when this changes, and meanwhile shows what it has. */
    version?: string | number;
    children: Snippet<[Value]>;
  }

  let { load, version, children }: Props = $props();

  const words = $derived(say(CONTROL_WORDS));
  let retries = $state(0);
  const wanted = $derived(`${version}/${retries}`);
  let result = $state.raw<{ value: Value } | { failure: unknown }>();
  /** From 0, since an outage that ended before this load began may have spoilt its imports. */
  let comebacksTried = 0;

  async function tryAgain(): Promise<void> {
    if (!(codeIsMissing && (await reloadIfReachable()))) retries++;
  }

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

  $effect(() => {
    if (!result || 'value' in result || comebacks.count === comebacksTried) return;
    comebacksTried = comebacks.count;
    void tryAgain();
  });
</script>

{#if !result}
  <p class="muted">{words.loading}</p>
{:else if 'value' in result}
  {@render children(result.value)}
{:else}
  <div class="row">
    <Problem failure={result.failure} />
    <button onclick={tryAgain}>{words.tryAgain}</button>
  </div>
{/if}
