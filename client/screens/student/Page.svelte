<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguagePicker from '../../controls/LanguagePicker.svelte';

  interface Props {
    title: string;
    subtitle: string;
    /** Tells apart the screens that share a title. */
    screen?: string;
    /** Goes before the title. */
    back?: Snippet;
    /** Covers the subtitle, so that nothing moves under a thumb when it comes. */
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

  let heading: HTMLElement;
  const shown = $derived(title + screen);

  // A new screen takes away whatever had the focus. Starting from its heading also announces it.
  $effect(() => {
    if (shown && document.activeElement === document.body) heading.focus();
  });
</script>

<svelte:head>
  <title>{flag ? `● ${flag} · ` : ''}{title} · Ringleader</title>
</svelte:head>

<div class={['page', { wide }]}>
  <header>
    {@render back?.()}
    <div class="titles">
      <h1 bind:this={heading} tabindex="-1">{title}</h1>
      <div class="subtitle">
        <p>{subtitle}</p>
        {@render notice?.()}
      </div>
    </div>
    <LanguagePicker />
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: min(100%, 28rem);
    margin-inline: auto;
    background: var(--paper);
  }

  .wide {
    width: min(100%, 72rem);
  }

  header {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.4rem 0.75rem;
    background: var(--bar);
    color: var(--on-bar);
  }

  header :global(select) {
    padding-inline: 0.5rem 1.5rem;
    background-color: var(--bar);
    color: var(--on-bar);
  }

  .titles {
    flex: 1;
    min-width: 0;
  }

  h1 {
    outline: none;
    font-size: 1.3rem;
  }

  .subtitle {
    position: relative;
    font-size: 0.8125rem;
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.75rem;
    padding: 0.5rem 0.75rem;
  }

  main :global(.card h2) {
    font-size: 1.2rem;
  }

  @media (min-width: 32rem) and (min-height: 50rem) {
    .page {
      flex: none;
      min-height: 46rem;
      margin-block: 1.5rem;
      overflow: clip;
      border: 1px solid var(--line);
      border-radius: 1rem;
    }
  }
</style>
