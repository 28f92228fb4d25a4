<script lang="ts">
  import type { Snippet } from 'svelte';
  import { offerHeaderSlot } from '../../controls/header-slot.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { catchBack } from '../../lib/back';
  import Menu from './Menu.svelte';

  interface Props {
    title: string;
    /** Left to the menu while a seat has its Rules in the header, so that there is less to read. */
    subtitle: string;
    /** Tells apart the screens that share a title. */
    screen?: string;
    /** For a screen that lies over another: an arrow closes it, and so does the browser's Back. */
    back?: { label: string; close(): void };
    /** Covers the title, so that nothing moves under a thumb when it comes. */
    notice?: Snippet;
    /** Put before the tab's title. */
    flag?: string;
    /** Uses a laptop's width. */
    wide?: boolean;
    children: Snippet;
  }

  let {
    title,
    subtitle,
    screen = '',
    back,
    notice,
    flag,
    wide = false,
    children,
  }: Props = $props();

  /** In letters. A longer title is set smaller, so that the bar keeps its height. */
  const LONG_TITLE = 18;

  const slot = offerHeaderSlot();
  let heading: HTMLElement;
  const shown = $derived(title + screen);
  const closable = $derived(back !== undefined);

  // A new screen takes away whatever had the focus. Starting from its heading also announces it.
  $effect(() => {
    if (shown && document.activeElement === document.body) heading.focus();
  });

  $effect(() => {
    if (shown) scrollTo(0, 0);
  });

  $effect(() => {
    if (closable) return catchBack(() => back?.close());
  });
</script>

<svelte:head>
  <title>{flag ? `● ${flag} · ` : ''}{title} · Ringleader</title>
</svelte:head>

<TapGuard screen={shown}>
  <div class={['phone-page', { wide }]}>
    <header>
      {#if back}
        <button class="back" aria-label={back.label} onclick={back.close}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="m15 5-7 7 7 7" /></svg>
        </button>
      {/if}
      <div class="titles">
        <h1 class={{ long: title.length > LONG_TITLE }} bind:this={heading} tabindex="-1">
          {title}
        </h1>
        {#if !slot.content}<p>{subtitle}</p>{/if}
        {@render notice?.()}
      </div>
      <div class="slot">{@render slot.content?.()}</div>
      <Menu about={subtitle} />
    </header>
    <main>{@render children()}</main>
  </div>
</TapGuard>

<style>
  .wide {
    width: min(100%, 72rem);
  }

  .titles {
    position: relative;
    flex: 1;
    min-width: 0;
    font-size: 0.875rem;
  }

  .slot,
  .slot :global(button) {
    color: var(--on-bar);
  }

  .titles .long {
    font-size: 0.9375rem;
  }

  .slot {
    display: flex;
    align-items: center;
  }

  header > :global(button) {
    flex: none;
    width: 44px;
    min-height: 44px;
    padding: 10px;
    border: 0;
    background: none;
    color: inherit;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3.5;
  }

  .back {
    margin-left: -12px;
  }
</style>
