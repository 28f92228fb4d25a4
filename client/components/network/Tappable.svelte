<svelte:options namespace="svg" />

<!-- A part of a drawing that is a button, if there is anything to do with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    ontap?: () => void;
    label: string;
    pressed?: boolean;
    children: Snippet;
  }

  let { ontap, label, pressed, children }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) ontap?.();
  }
</script>

{#if ontap}
  <g
    role="button"
    tabindex="0"
    aria-label={label}
    aria-pressed={pressed}
    onclick={ontap}
    {onkeydown}
  >
    {@render children()}
  </g>
{:else}
  <g pointer-events="none">{@render children()}</g>
{/if}

<style>
  [role='button'] {
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }

  [role='button']:focus:not(:focus-visible) {
    outline: none;
  }
</style>
