<!-- For whoever has the pointer or the keyboard, and not for the hall: it shows only when wanted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguagePicker from '../../controls/LanguagePicker.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';

  let { children }: { children?: Snippet } = $props();

  const SHOWN_MS = 3000;

  let shown = $state(false);
  /** The focus came by the Tab key. A click also leaves it here, but should not keep the bar up. */
  let tabbed = $state(false);
  let timer: ReturnType<typeof setTimeout>;

  function show(): void {
    shown = true;
    tabbed = false;
    clearTimeout(timer);
    timer = setTimeout(() => (shown = false), SHOWN_MS);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Tab') tabbed = true;
    if (key === 'Escape') shown = tabbed = false;
  }

  /** With the focus left on the button, the space bar would press it again. */
  function fillScreen({ currentTarget }: { currentTarget: HTMLElement }): void {
    void document.documentElement.requestFullscreen();
    currentTarget.blur();
  }
</script>

<svelte:window onpointermove={show} onpointerdown={show} {onkeydown} />

<div class={['toolbar', { shown, tabbed }]} role="group" aria-label={say(PROJECTOR_WORDS).toolbar}>
  {@render children?.()}
  <LanguagePicker />
  {#if document.fullscreenEnabled}
    <button onclick={fillScreen}>{say(PROJECTOR_WORDS).fullScreen}</button>
  {/if}
</div>

<style>
  .toolbar {
    position: fixed;
    z-index: 2;
    top: 0;
    right: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    align-items: center;
    justify-content: flex-end;
    padding: 0.4em 0.8em;
    border-radius: 0 0 0.8em 0.8em;
    background: var(--surface);
    box-shadow: 0 0.1em 0.8em rgb(0 0 0 / 0.25);
    font-size: 0.75em;
    opacity: 0;
    transition: opacity 0.3s;
  }

  .shown,
  .tabbed:focus-within {
    opacity: 1;
  }

  .toolbar :global(:is(button, select, label)) {
    width: auto;
    min-width: 2.4em;
    min-height: 2.1em;
    padding-block: 0;
    font-size: 1em;
  }
</style>
