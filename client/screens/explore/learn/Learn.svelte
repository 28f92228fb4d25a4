<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import KindChip from '../../../components/KindChip.svelte';
  import { language, say } from '../../../lib/language.svelte';
  import { EXPLORE_WORDS } from '../../../locales/explore';
  import { LEARN_WORDS } from '../../../locales/learn';
  import { LEARN_BULLY_WORDS } from '../../../locales/learn-bully';
  import { LEARN_RING_WORDS } from '../../../locales/learn-ring';
  import { FAMILIES } from '../watch/presets';
  import Figure from './Figure.svelte';

  const PAGES = {
    bully: {
      prose: LEARN_BULLY_WORDS,
      working: ['bully-worst', 'bully-best', 'winner-dies'],
      failing: ['recovery-race', 'slow-link', 'false-suspicion'],
    },
    ring: {
      prose: LEARN_RING_WORDS,
      working: ['ring-skip', 'ring-one-worst', 'ring-all-worst'],
      failing: ['ring-orphan', 'ring-dead-leader'],
    },
  } as const;

  let { name = 'bully' }: { name?: string } = $props();

  const family = $derived(FAMILIES.find((known) => known === name));
  const common = $derived(say(LEARN_WORDS));
</script>

{#snippet passage(heading: string, paragraphs: string[])}
  <h2>{heading}</h2>
  {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
{/snippet}

<article>
  <nav class="row" aria-label={common.families}>
    {#each FAMILIES as other (other)}
      <a
        class="button small"
        href="explore/learn/{other}"
        aria-current={other === family ? 'page' : undefined}
      >
        {say(algorithmNamed(other).family.label)}
      </a>
    {/each}
  </nav>

  {#if family}
    {const { prose, working, failing } = $derived(PAGES[family])}
    {const text = $derived(prose[language()])}
    <h1>{text.title}</h1>
    <p class="lead">{text.lead}</p>

    {@render passage(common.headings.why, common.why)}

    <h2>{common.headings.assumptions}</h2>
    <ul>
      {#each text.assumptions as assumption (assumption)}<li>{assumption}</li>{/each}
    </ul>

    <h2>{common.headings.how}</h2>
    {#each algorithmNamed(family).kinds as kind (kind.name)}
      <p><KindChip {kind} /> {(text.kinds as Record<string, string>)[kind.name]}</p>
    {/each}
    {#each text.how as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    <div class="wide"><Figure presets={working} /></div>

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
    <div class="wide"><Figure presets={failing} /></div>

    {@render passage(common.headings.cost, text.cost)}
    {@render passage(common.headings.choice, common.choice)}

    <div class="row">
      <a class="button primary" href="explore/practise?algorithm={family}">{common.practise}</a>
      <a class="button" href="explore/compare">{common.measured}</a>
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
