<script lang="ts">
  import type { Component } from 'svelte';
  import LanguagePicker from '../../controls/LanguagePicker.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { hasProgramLab, isSite, linkTo, pathSegments } from '../../lib/address';
  import { say } from '../../lib/language.svelte';
  import { EXPLORE_WORDS } from '../../locales/explore';
  import { leaveInNewTab } from './framed';

  interface Section {
    id: keyof typeof EXPLORE_WORDS.en.sections;
    href: string;
    /** `name` is the part of the path after the section's. */
    load(): Promise<{ default: Component<{ name?: string }> | Component }>;
  }

  const SECTIONS: Section[] = [
    { id: 'watch', href: 'explore', load: () => import('./watch/Watch.svelte') },
    { id: 'practise', href: 'explore/practise', load: () => import('./practise/Practise.svelte') },
    { id: 'puzzles', href: 'explore/puzzles', load: () => import('./puzzles/Ladder.svelte') },
    { id: 'program', href: 'explore/program', load: () => import('./program/Program.svelte') },
    { id: 'learn', href: 'explore/learn', load: () => import('./learn/Learn.svelte') },
    { id: 'compare', href: 'explore/compare', load: () => import('./compare/Compare.svelte') },
    { id: 'lab', href: 'explore/lab', load: () => import('./lab/Lab.svelte') },
    { id: 'worksheets', href: 'explore/worksheets', load: () => import('./Worksheets.svelte') },
  ];

  const [, sectionId = 'watch', name] = pathSegments();
  const isOffered: Partial<Record<Section['id'], boolean>> = {
    program: hasProgramLab(),
    worksheets: isSite(),
  };
  const sections = SECTIONS.filter(({ id }) => isOffered[id] ?? true);
  const section = sections.find(({ id }) => id === sectionId);
  const text = $derived(say(EXPLORE_WORDS));

  /** On a phone the tabs scroll sideways. */
  function showCurrentTab(nav: HTMLElement): void {
    nav.scrollLeft =
      (nav.querySelector<HTMLElement>('[aria-current]')?.offsetLeft ?? 0) - nav.clientWidth / 2;
  }
</script>

<svelte:document onclick={leaveInNewTab} />
<svelte:head>
  <title>{section ? text.sections[section.id] : text.explorer} · Ringleader</title>
</svelte:head>

{#if sectionId === 'puzzles' && name}
  <Loaded load={() => import('./puzzles/PuzzlePage.svelte')}>
    {#snippet children({ default: PuzzlePage })}<PuzzlePage {name} />{/snippet}
  </Loaded>
{:else if sectionId === 'story'}
  <Loaded load={() => import('./learn/StoryPage.svelte')}>
    {#snippet children({ default: StoryPage })}<StoryPage {name} />{/snippet}
  </Loaded>
{:else}
  <header>
    <a class="brand" href={linkTo('.')}>Ringleader</a>
    <nav aria-label={text.explorer} {@attach showCurrentTab}>
      {#each sections as { id, href } (id)}
        <a href={linkTo(href)} aria-current={id === section?.id ? 'page' : undefined}>
          {text.sections[id]}
        </a>
      {/each}
      {#if isSite()}<a href={linkTo('run')}>{text.runs}</a>{/if}
    </nav>
    <LanguagePicker />
  </header>

  <main>
    {#if section}
      <Loaded load={section.load}>
        {#snippet children({ default: Page })}<Page {name} />{/snippet}
      </Loaded>
    {:else}
      <h1>{text.noSuchPage}</h1>
    {/if}
  </main>
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0 1rem;
    background: var(--bar);
    color: var(--on-bar);
  }

  header a {
    padding: 0.75rem 0;
    text-decoration: none;
  }

  header a:focus-visible {
    outline-color: var(--on-bar);
    outline-offset: -3px;
  }

  .brand {
    font-size: 1.125rem;
    font-weight: 800;
  }

  nav {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 1.5rem;
  }

  nav a:hover,
  nav a[aria-current] {
    box-shadow: inset 0 -4px var(--on-bar);
  }

  nav a[aria-current] {
    font-weight: 700;
  }

  main {
    max-width: 90rem;
    margin: 0 auto;
    padding: 0.75rem 1rem;
  }

  @media (max-width: 44rem) {
    header,
    main {
      padding-inline: 0.625rem;
    }

    nav {
      flex-basis: 100%;
      flex-wrap: nowrap;
      order: 1;
      gap: 0 0.4rem;
      overflow-x: auto;
      justify-content: space-between;
      font-size: 0.8125rem;
    }

    nav a {
      padding-block: 0.5rem;
    }
  }
</style>
