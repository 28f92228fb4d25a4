<script lang="ts">
  import { FAMILIES } from '../../../../shared/algorithms';
  import KindChip from '../../../components/KindChip.svelte';
  import { linkTo } from '../../../lib/address';
  import { language, say } from '../../../lib/language.svelte';
  import { EXPLORE_WORDS } from '../../../locales/explore';
  import { LEARN_WORDS } from '../../../locales/learn';
  import Figure from './Figure.svelte';
  import OwnStory from './OwnStory.svelte';
  import TextbookChoice from '../../../components/TextbookChoice.svelte';

  const PAGES = FAMILIES.flatMap(({ variants: [algorithm], learn, story }) =>
    learn ? { ...learn, story, algorithm, name: algorithm.family.name } : [],
  );

  let { name = PAGES[0]?.name }: { name?: string } = $props();

  const page = $derived(PAGES.find((known) => known.name === name));
  const common = $derived(say(LEARN_WORDS));
</script>

{#snippet passage(heading: string, paragraphs: string[])}
  <h2>{heading}</h2>
  {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
{/snippet}

<article>
  <nav class="row" aria-label={common.families}>
    {#each PAGES as other (other.name)}
      <a
        class="button small"
        href={linkTo(`explore/learn/${other.name}`)}
        aria-current={other === page ? 'page' : undefined}
      >
        {say(other.algorithm.family.label)}
      </a>
    {/each}
  </nav>

  {#if page}
    {const { prose, working, failing, algorithm } = $derived(page)}
    {const text = $derived(prose[language()])}
    <h1>{text.title}</h1>
    {#if page.story}
      <div class="wide story"><OwnStory story={page.story.id} /></div>
      <div class="wide row">
        <a href={linkTo(`explore/story/${page.story.id}`)}>{common.storyAlone}</a>
        <TextbookChoice story={page.story.id} />
      </div>
    {/if}
    <p class="lead">{text.lead}</p>

    {@render passage(common.headings.why, common.why)}

    <h2>{common.headings.assumptions}</h2>
    <ul>
      {#each text.assumptions as assumption (assumption)}<li>{assumption}</li>{/each}
    </ul>

    <h2>{common.headings.how}</h2>
    {#each algorithm.kinds as kind (kind.name)}
      <p><KindChip {kind} /> {text.kinds[kind.name]}</p>
    {/each}
    {#each text.how as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    <div class="wide"><Figure names={working} /></div>

    <h2>{common.headings.guarantees}</h2>
    <dl>
      {#each [common.safety, common.liveness] as property (property.name)}
        <div class="card">
          <dt>{property.name}</dt>
          <dd>{property.meaning}</dd>
        </div>
      {/each}
    </dl>
    {#each text.guarantees as paragraph (paragraph)}<p>{paragraph}</p>{/each}

    {@render passage(common.headings.failures, text.failures)}
    {#if failing.length > 0}<div class="wide"><Figure names={failing} /></div>{/if}

    {@render passage(common.headings.cost, text.cost)}
    {#if text.choice}{@render passage(common.headings.choice, text.choice)}{/if}

    <div class="row">
      <a class="button primary" href={linkTo(`explore/practise?algorithm=${algorithm.name}`)}>
        {common.practise}
      </a>
      <a class="button" href={linkTo('explore/compare')}>{common.measured}</a>
    </div>
  {:else}
    <h1>{say(EXPLORE_WORDS).noSuchPage}</h1>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 1fr minmax(0, 42rem) 1fr;
    row-gap: 0.75rem;
    max-width: 60rem;
    margin: 0.5rem auto;
  }

  article > * {
    grid-column: 2;
  }

  .wide {
    grid-column: 1 / -1;
    min-width: 0;
  }

  .story {
    height: clamp(34rem, 100dvh - 12rem, 36rem);
    padding: 0.25rem 0.4rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
  }

  .wide.row {
    justify-content: space-between;
    font-size: 0.875rem;
  }

  h1 {
    font-size: clamp(1.75rem, 5vw, 2.5rem);
  }

  h2 {
    margin-top: 1.25rem;
  }

  p,
  li {
    font-size: 1.0625rem;
    line-height: 1.55;
  }

  .lead {
    color: var(--muted);
    font-size: 1.25rem;
  }

  ul {
    display: grid;
    gap: 0.375rem;
    margin: 0;
    padding-left: 1.25rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.75rem;
  }

  dl,
  dd {
    margin: 0;
  }

  dt {
    font-weight: 700;
  }
</style>
