<script lang="ts">
  import type { Snippet } from 'svelte';
  import { onMount } from 'svelte';
  import { closeOnBack } from '../lib/back';
  import { say } from '../lib/language.svelte';
  import { CONTROL_WORDS } from '../locales/controls';
  import { dialogs, pageAction } from './action.svelte';
  import PageProblem from './PageProblem.svelte';

  /** Open while it is shown. On a phone it is a sheet, with its way out under the thumb. */
  interface Props {
    title: string;
    width?: string;
    /** A tap outside closes it too: for one that holds nothing typed. */
    light?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, width = '32rem', light = false, onclose, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let depth = $state(0);

  closeOnBack(() => onclose());

  onMount(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    depth = ++dialogs.open;
    pageAction.failure = undefined;
    return () => {
      dialogs.open--;
      pageAction.failure = undefined;
      // The browser gives the focus back when a dialog is closed, but not when it is removed.
      opener?.focus();
    };
  });
</script>

<dialog
  style:--width={width}
  aria-labelledby={id}
  {onclose}
  onclick={({ target }) => light && target === dialog && onclose()}
  bind:this={dialog}
>
  <div class="frame">
    <h2 {id}>{title}</h2>
    <!-- Focus starts here, so that a long dialog opens at its top and scrolls by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack content" tabindex="0">{@render children()}</div>
    <PageProblem {depth} />
    <button class="small" onclick={onclose}>{say(CONTROL_WORDS).close}</button>
  </div>
</dialog>

<style>
  dialog {
    width: var(--width);
    max-width: calc(100% - 1rem);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--paper);
    color: var(--ink);
  }

  dialog::backdrop {
    background: rgb(11 16 27 / 65%);
  }

  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    max-height: calc(100dvh - 1.25rem);
  }

  h2 {
    align-self: center;
    padding: 1rem 1rem 0.25rem;
    font-size: 1.25rem;
  }

  .content {
    position: relative;
    grid-column: 1 / -1;
    padding: 0.5rem 1rem 1rem;
    overflow-y: auto;
    border-radius: 1rem;
    outline-offset: -3px;
  }

  button {
    grid-area: 1 / 2;
    margin: 1rem 1rem 0.25rem 0;
  }

  @media (max-width: 32rem) {
    dialog {
      width: 100%;
      max-width: none;
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: 1.25rem 1.25rem 0 0;
    }

    .frame {
      grid-template-columns: minmax(0, 1fr);
      max-height: 90dvh;
    }

    h2,
    .content {
      padding-inline: 0.75rem;
    }

    button {
      grid-area: auto;
      min-height: 2.75rem;
      margin: 0.25rem 0.75rem 0.75rem;
      font-size: 1rem;
    }
  }
</style>
