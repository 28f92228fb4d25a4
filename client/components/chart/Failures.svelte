<!-- How many tables ended without one rightful leader, and in what way. Nothing, if none did. -->
<script lang="ts">
  import type { Outcome } from '../../../shared/sim/result';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';

  interface Props {
    /** A table may have several. */
    endings: { table: number; outcome?: Outcome }[];
    tables: number;
  }

  let { endings, tables }: Props = $props();

  const words = $derived(say(SUMMARY_WORDS));

  function tablesWith(wanted: string): number {
    return new Set(endings.flatMap(({ table, outcome }) => (outcome === wanted ? table : []))).size;
  }
</script>

{#each Object.entries(words.failures) as [outcome, failure] (outcome)}
  {const count = $derived(tablesWith(outcome))}
  {#if count > 0}<p>{words.atTables(count, tables)} {failure}</p>{/if}
{/each}

<style>
  p {
    padding: 0.3em 0.7em;
    border-left: 0.3em solid var(--wrong);
    border-radius: 0.4em;
    background: var(--wrong-soft);
    font-size: 1.1em;
    font-weight: 700;
    line-height: 1.25;
  }
</style>
