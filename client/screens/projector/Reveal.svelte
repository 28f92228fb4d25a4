<!-- What was kept from the tables: their traitors, or what the network did to them. -->
<script lang="ts">
  import Failures from '../../components/chart/Failures.svelte';
  import HuntScore from '../../components/traitor/HuntScore.svelte';
  import Unmasked from '../../components/traitor/Unmasked.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { fetchRun } from '../../lib/runs';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Fitted from './Fitted.svelte';
  import HallGrid from './HallGrid.svelte';
  import Mishap from './Mishap.svelte';
  import type { Screen } from './screen';

  let { code, screen }: { code: string; screen: Screen<'reveal'> } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const { tables, focus, unmasking } = $derived(screen);
  const alone = $derived(tables.length === 1);
  const run = $derived(focus?.ending && focus.run);
  const endings = $derived(tables.map(({ number, outcome }) => ({ table: number, outcome })));
  const allElected = $derived(tables.every(({ outcome }) => outcome === 'elected'));
</script>

<section aria-label={words.reveal}>
  {#if unmasking}
    {#if !alone}<HuntScore {tables} />{/if}
    <div class={['shown', { beside: !alone }]}>
      <Fitted>
        {#if focus && !alone}<h3>{say(PROGRESS_WORDS).table(focus.table)}</h3>{/if}
        {#key run}<Unmasked
            unmasking={{ ...unmasking, slips: unmasking.slips.slice(0, 1) }}
          />{/key}
      </Fitted>
      {#if !alone}<HallGrid {tables} shown={focus?.table} large />{/if}
    </div>
  {:else}
    <h2>{words.reveal}</h2>
    <div class="shown">
      {#if run}
        {#key run}
          <Loaded load={() => fetchRun(code, run)}>
            {#snippet children(file)}
              <Mishap {file} table={alone ? undefined : focus?.table} />
            {/snippet}
          </Loaded>
        {/key}
      {:else}
        <p class="muted">{words.botsFinish}</p>
      {/if}
    </div>
    {#if !alone}
      <Failures {endings} tables={tables.length} />
      {#if allElected}<p class="elected">{words.allElected(tables.length)}</p>{/if}
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding-bottom: 0.5em;
  }

  h2 {
    font-size: 1.6em;
  }

  h3 {
    margin-bottom: 0.3em;
    font-size: 1em;
  }

  .shown {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1em;
    min-height: 0;
  }

  .beside {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }

  .elected {
    padding: 0.3em 0.7em;
    border-left: 0.3em solid var(--right);
    border-radius: 0.4em;
    background: var(--right-soft);
    font-size: 1.1em;
    font-weight: 700;
    line-height: 1.25;
  }
</style>
