<!-- One screen for each place in a lecture. Only the lobby and play are in the first download. -->
<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import Loaded from '../../controls/Loaded.svelte';
  import type { Send } from './commands';
  import Lobby from './Lobby.svelte';
  import Play from './Play.svelte';
  import Slide from './Slide.svelte';

  let { view, online, send }: { view: StudentView; online: boolean; send: Send } = $props();

  const { screen, tasks } = $derived(view);
  const [task] = $derived(tasks);
</script>

{#if task?.kind === 'play' || task?.kind === 'puzzle'}
  <Play {view} {task} {online} {send} />
{:else if screen.at === 'story' || screen.at === 'recap'}
  <Loaded load={() => import('./Story.svelte')}>
    {#snippet children({ default: Story })}<Story {view} {screen} {send} />{/snippet}
  </Loaded>
{:else if screen.at === 'result'}
  <Loaded load={() => import('./Result.svelte')}>
    {#snippet children({ default: Result })}
      {#key screen.run}<Result {view} result={screen} {send} />{/key}
    {/snippet}
  </Loaded>
{:else if screen.at === 'talk' && task?.kind === 'question' && task.question.kind === 'mistake'}
  <Loaded load={() => import('./Hunt.svelte')}>
    {#snippet children({ default: Hunt })}
      {#key task.id}<Hunt {view} {screen} {task} {send} />{/key}
    {/snippet}
  </Loaded>
{:else if task?.kind === 'question'}
  <Loaded load={() => import('./Talk.svelte')}>
    {#snippet children({ default: Talk })}{#key task.id}<Talk {view} {send} />{/key}{/snippet}
  </Loaded>
{:else if screen.at === 'finale'}
  <Loaded load={() => import('./Finale.svelte')}>
    {#snippet children({ default: Finale })}<Finale {view} {send} />{/snippet}
  </Loaded>
{:else if screen.at === 'slide' || screen.at === 'discuss'}
  <Slide {view} />
{:else}
  <Lobby {view} {send} />
{/if}
