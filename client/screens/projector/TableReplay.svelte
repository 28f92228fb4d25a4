<script lang="ts">
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { fetchRun } from '../../lib/runs';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Presentation from './Presentation.svelte';
  import type { Screen } from './screen';

  let { code, screen }: { code: string; screen: Screen<'replay'> } = $props();

  const { run, position, isReady } = $derived(screen);
</script>

{#if isReady}
  {#key run}
    <Loaded load={() => fetchRun(code, run)}>
      {#snippet children(file)}<Presentation {file} {position} {run} />{/snippet}
    </Loaded>
  {/key}
{:else}
  <p class="muted">{say(PROJECTOR_WORDS).botsFinish}</p>
{/if}

<style>
  p {
    place-self: center;
    font-size: 1.5em;
  }
</style>
