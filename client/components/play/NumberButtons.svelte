<script lang="ts">
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';

  interface Props {
    value: number | undefined;
    least: number;
    /** The buttons offer this number and those around it, so that most answers are one tap. */
    near: number;
    onchange(value: number | undefined): void;
  }

  let { value, least, near, onchange }: Props = $props();

  const BUTTONS = 8;

  const first = $derived(Math.max(least, near + 3 - BUTTONS));
  const offered = $derived(Array.from({ length: BUTTONS }, (_, index) => first + index));
  let typed = $state<number | null>(null);

  function type(number: number | null): void {
    typed = number;
    onchange(
      number !== null && Number.isSafeInteger(number) && number >= least ? number : undefined,
    );
  }

  function pick(number: number): void {
    typed = null;
    onchange(number);
  }
</script>

{#each offered as number (number)}
  <button aria-pressed={value === number} onclick={() => pick(number)}>{number}</button>
{/each}
<input
  type="number"
  inputmode="numeric"
  min={least}
  placeholder="…"
  aria-label={say(PLAY_WORDS).otherNumber}
  bind:value={() => typed, type}
/>

<style>
  button[aria-pressed] {
    flex: 1 1 0;
    min-width: fit-content;
  }

  input[type='number'] {
    flex: 0 0 2.25rem;
    width: 2.25rem;
    font-size: 1rem;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
