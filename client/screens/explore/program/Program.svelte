<script lang="ts">
  import { untrack } from 'svelte';
  import { PROGRAM_TASKS, programTaskNamed } from '../../../../shared/algorithms/program-tasks';
  import Loaded from '../../../controls/Loaded.svelte';
  import { linkTo } from '../../../lib/address';
  import { catchBack } from '../../../lib/back';
  import { say } from '../../../lib/language.svelte';
  import { EXPLORE_WORDS } from '../../../locales/explore';
  import { PROGRAM_WORDS } from '../../../locales/program/page';
  import type { Picked } from './dropped';
  import { filesDropped } from './dropped';
  import { Python } from './python/python.svelte';
  import Workbench from './Workbench.svelte';

  let { name }: { name?: string } = $props();

  const task = untrack(() => (name ? programTaskNamed(name) : PROGRAM_TASKS[0]));
  const python = new Python();
  if (task) void python.prepare();

  const words = $derived(say(PROGRAM_WORDS));
  /** Once opened, marking stays in the page, so that a look at the editor loses no marks. */
  let marking = $state<'unopened' | 'shown' | 'hidden'>('unopened');
  let dropped = $state.raw<Picked[]>();
  let workbench = $state<Workbench>();

  $effect(() => (marking === 'shown' ? catchBack(() => (marking = 'hidden')) : undefined));

  async function drop(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // The editor would paste the file into the program.
    event.stopPropagation();
    event.preventDefault();
    const files = await filesDropped(event.dataTransfer);
    const [only, another] = files;
    const isClass = marking === 'shown' || another || /\/|\.(zip|csv)$/i.test(only?.path ?? '');
    if (isClass) [marking, dropped] = ['shown', files];
    else if (only) await workbench?.open(only.file);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondropcapture={drop} />

{#if task}
  <div class="stack page">
    <div class="row">
      <h1>{marking === 'shown' ? words.markClass : words.title}</h1>
      <nav class="row" aria-label={words.tasks}>
        {#each PROGRAM_TASKS as one (one.name)}
          <a
            class="button small"
            href={linkTo(`explore/program/${one.name}`)}
            aria-current={one === task ? 'page' : undefined}
          >
            {say(one.title)}
          </a>
        {/each}
      </nav>
      <button
        class="small quiet"
        onclick={() => (marking = marking === 'shown' ? 'hidden' : 'shown')}
      >
        {marking === 'shown' ? words.toEditor : words.markClass}
      </button>
    </div>
    <div class={['stack', { away: marking === 'shown' }]}>
      <Workbench {task} {python} bind:this={workbench} />
    </div>
    {#if marking !== 'unopened'}
      <div class={['stack', { away: marking === 'hidden' }]}>
        <Loaded load={() => import('./marking/Marking.svelte')}>
          {#snippet children({ default: Marking })}<Marking {task} {python} {dropped} />{/snippet}
        </Loaded>
      </div>
    {/if}
  </div>
{:else}
  <h1>{say(EXPLORE_WORDS).noSuchPage}</h1>
{/if}

<style>
  .page {
    --gap: 0.6rem;
  }

  h1 {
    margin-right: 0.5rem;
    font-size: 1.35rem;
  }

  button {
    margin-left: auto;
  }

  .away {
    display: none;
  }

  @media (max-width: 30rem) {
    h1 {
      flex-basis: 100%;
    }
  }
</style>
