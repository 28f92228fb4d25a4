<!-- A story and nothing else, as a first meeting with Ringleader. -->
<script lang="ts">
  import { TEXTBOOKS } from '../../../../shared/teaching/textbooks';
  import WithStory from '../../../components/story-text/WithStory.svelte';
  import LanguagePicker from '../../../controls/LanguagePicker.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import { linkTo } from '../../../lib/address';
  import { say } from '../../../lib/language.svelte';
  import { EXPLORE_WORDS } from '../../../locales/explore';
  import { STORY_WORDS } from '../../../locales/story';
  import OwnStory from './OwnStory.svelte';
  import TextbookChoice from '../../../components/TextbookChoice.svelte';

  // The list of stories would bring every algorithm with it.
  const IDS = Object.keys(TEXTBOOKS[0].variants);

  let { name = IDS[0] }: { name?: string } = $props();

  let menuOpen = $state(false);
  const id = $derived(IDS.find((known) => known === name?.toLowerCase()));
  const words = $derived(say(STORY_WORDS));
</script>

{#snippet settings(story: string)}
  <TextbookChoice {story} />
  <LanguagePicker />
{/snippet}

{#if id}
  <WithStory {id}>
    {#snippet children({ title })}
      <div class="page">
        <header>
          <a class="brand" href={linkTo('.')}>Ringleader</a>
          <h1>{say(title)}</h1>
          <a href={linkTo(`explore/learn/${id}`)}>{say(EXPLORE_WORDS).explore}</a>
          <div class="row">{@render settings(id)}</div>
          <button class="quiet" aria-label={words.menu} onclick={() => (menuOpen = true)}>⋯</button>
        </header>
        <main><OwnStory story={id} autofocus /></main>
      </div>
      {#if menuOpen}
        <Dialog light title={words.menu} onclose={() => (menuOpen = false)}>
          {@render settings(id)}
          <a href={linkTo('.')}>Ringleader</a>
        </Dialog>
      {/if}
    {/snippet}
  </WithStory>
{:else}
  <main class="stack">
    <h1>{say(EXPLORE_WORDS).noSuchPage}</h1>
    <a href={linkTo('explore/learn')}>{say(EXPLORE_WORDS).sections.learn}</a>
  </main>
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  header {
    display: flex;
    gap: 1rem;
    align-items: center;
    padding: 0.25rem 1rem;
    border-bottom: 1px solid var(--line);
  }

  header a {
    font-size: 0.875rem;
  }

  .brand {
    font-size: 1rem;
    font-weight: 800;
    text-decoration: none;
  }

  header h1 {
    flex: 1;
    color: var(--muted);
    font-size: 1rem;
    font-weight: 600;
  }

  header button {
    display: none;
    min-height: 2.25rem;
    padding-block: 0;
    font-weight: 700;
    text-decoration: none;
  }

  main {
    flex: 1;
    min-height: 0;
    padding: 0 clamp(8px, 2vw, 3rem) clamp(6px, 1vw, 2rem);
  }

  @media (max-width: 52rem) {
    header {
      padding: 0 0 0 var(--gutter);
    }

    header h1 {
      font-size: 0.875rem;
    }

    header :is(.brand, .row) {
      display: none;
    }

    header button {
      display: block;
    }
  }
</style>
