<script lang="ts">
  import type { Snippet } from 'svelte';
  import { onMount } from 'svelte';
  import { say } from '../../../lib/language.svelte';
  import { CONSOLE_WORDS } from '../../../locales/console';
  import Trouble from './Trouble.svelte';
  import { trouble } from './attempt.svelte';

  interface Props {
    title: string;
    width?: string;
    onclose: () => void;
    children: Snippet;
  }

  let { title, width = '32rem', onclose, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let depth = $state(0);

  onMount(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    depth = ++trouble.openDialogs;
    trouble.failure = undefined;
    return () => {
      trouble.openDialogs--;
      // The browser gives the focus back when a dialog is closed, but not when it is removed.
      opener?.focus();
    };
  });
</script>

<dialog class="card" style:width aria-labelledby={id} {onclose} bind:this={dialog}>
  <div class="stack">
    <div class="top">
      <h2 {id}>{title}</h2>
      <button class="small" onclick={onclose}>{say(CONSOLE_WORDS).close}</button>
    </div>
    {@render children()}
  </div>
  <!-- Whatever lies behind the topmost dialog is hidden from screen readers. -->
  {#if depth === trouble.openDialogs}<Trouble />{/if}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    background: var(--paper);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(11 16 27 / 65%);
  }

  .top {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    min-width: 0;
  }
</style>
