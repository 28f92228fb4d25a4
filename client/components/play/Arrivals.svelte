<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { KnownInput } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { inputText } from './wording';

  /** Tells those who are not looking at the screen that an input has come. */
  let { algorithm, inputs }: { algorithm: Algorithm; inputs: KnownInput[] } = $props();

  let seen: number[] = [];
  let arrived = $state.raw<KnownInput[]>([]);

  $effect(() => {
    const fresh = inputs.filter(({ serial }) => !seen.includes(serial));
    seen = inputs.map(({ serial }) => serial);
    if (fresh.length === 0) return;
    arrived = fresh;
    // Safari cannot vibrate, and the others only after a first tap.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  });
</script>

<div class="visually-hidden" aria-live="polite">
  {#each arrived as input (input.serial)}
    <p>{say(PLAY_WORDS).arrived} {inputText(algorithm, input)}</p>
  {/each}
</div>
