<script lang="ts">
  import { initialSettings } from '../../../../shared/lab/experiment';
  import { experimentNamed, EXPERIMENTS } from '../../../../shared/lab/experiments';
  import { linkTo } from '../../../lib/address';
  import { say } from '../../../lib/language.svelte';
  import { LAB_WORDS } from '../../../locales/lab';
  import Bench from './Bench.svelte';

  let { name }: { name?: string } = $props();

  const chosen = $derived(name === undefined ? undefined : experimentNamed(name));
  const text = $derived(say(LAB_WORDS));
</script>

{#if chosen}
  <div class="stack">
    <nav class="row" aria-label={text.experiments}>
      {#each EXPERIMENTS as experiment (experiment.name)}
        <a
          class={['button small', { primary: experiment === chosen }]}
          href={linkTo(`explore/lab/${experiment.name}`)}
          aria-current={experiment === chosen ? 'page' : undefined}
        >
          {say(experiment.title)}
        </a>
      {/each}
    </nav>
    <Bench experiment={chosen} />
  </div>
{:else}
  <div class="stack">
    <h1>{text.title}</h1>
    <p class="lead">{text.lead}</p>
    {#if name}<p class="problem" role="alert">{text.noSuchExperiment}</p>{/if}
    <nav class="catalogue" aria-label={text.experiments}>
      {#each EXPERIMENTS as experiment (experiment.name)}
        <a class="card stack" href={linkTo(`explore/lab/${experiment.name}`)}>
          <h2>{say(experiment.title)} <span aria-hidden="true">→</span></h2>
          <p class="muted">
            {say(experiment.arms.on.algorithm(initialSettings(experiment)).summary)}
          </p>
        </a>
      {/each}
    </nav>
  </div>
{/if}

<style>
  nav.row {
    gap: 0.375rem;
  }

  .lead {
    max-width: 52rem;
  }

  .catalogue {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.75rem;
  }

  .card {
    --gap: 0.375rem;
    text-decoration: none;
  }

  .card:hover {
    border-color: var(--ink);
  }

  h2 {
    font-size: 1.125rem;
  }

  /* Four rows of links would fill a phone's first screen; the header leads to the catalogue. */
  @media (max-width: 44rem) {
    nav.row {
      display: none;
    }
  }
</style>
