<!-- The tables talk: before a run about what will happen, or after it about what did. -->
<script lang="ts">
  import Mask from '../../components/traitor/Mask.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import { TRAITOR_WORDS } from '../../locales/traitor';
  import Fitted from './Fitted.svelte';
  import HallGrid from './HallGrid.svelte';
  import type { Screen } from './screen';

  let { screen }: { screen: Screen<'predict' | 'talk'> } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const { tables, questions } = $derived(screen);
  const isHunt = $derived(screen.at === 'talk' && screen.isHunt);
  const ready = $derived(tables.filter(({ progress }) => progress === 1).length);
</script>

<section>
  <Fitted>
    <div class="asked">
      {#if isHunt}
        <span class="mask"><Mask /></span>
        <h2>{say(TRAITOR_WORDS).find}</h2>
      {:else}
        <h2>{screen.at === 'predict' ? words.whatWillHappen : words.whatHappened}</h2>
      {/if}
      {#each questions as question, index (index)}<p class="card">{say(question)}</p>{/each}
      <p class="muted">
        {screen.at === 'predict' ? words.agree : isHunt ? words.hunt : words.compareNotes}
      </p>
    </div>
  </Fitted>
  <h3>{words.haveAnswered(ready, tables.length)}</h3>
  <HallGrid {tables} large />
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto 6.5em / minmax(0, 1fr);
    gap: 0.4em;
    text-align: center;
  }

  .asked {
    display: grid;
    gap: 0.6em;
    justify-content: center;
  }

  .mask {
    --mask-width: 8em;
    color: var(--announce);
  }

  h2 {
    font-size: 2.3em;
  }

  .card {
    padding: 0.35em 1em;
    font-size: 1.4em;
    font-weight: 600;
  }

  .muted {
    max-width: 30em;
    margin-inline: auto;
    font-size: 1.15em;
    text-wrap: balance;
  }

  h3 {
    font-size: 1em;
  }
</style>
