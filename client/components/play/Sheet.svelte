<script lang="ts">
  import type { Snippet } from 'svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';

  /** A modal panel that rises from the bottom, with its way out under the thumb. */
  let { title, onclose, children }: { title: string; onclose(): void; children: Snippet } =
    $props();

  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-label={title} closedby="any" {onclose}>
  <!-- Focus starts here, so that a long sheet opens at its top and scrolls by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack" tabindex="0">
    <h2>{title}</h2>
    {@render children()}
  </div>
  <button class="primary" onclick={() => dialog.close()}>{say(PLAY_WORDS).close}</button>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(100%, 30rem);
    max-width: none;
    max-height: 88dvh;
    margin-bottom: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1rem 1rem 0 0;
    background: var(--paper);
    color: var(--ink);
  }

  dialog::backdrop {
    background: #0008;
  }

  div {
    padding: 1rem 0.75rem 0.25rem;
    overflow-y: auto;
    border-radius: 1rem;
    outline-offset: -3px;
  }

  h2 {
    font-size: 1.25rem;
  }

  button {
    flex: none;
    margin: 0.75rem;
  }
</style>
