<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { TableCount } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';
  import { outcomeName } from '../../lib/outcomes';
  import { axisEnd, describeSpread } from './histogram';
  import type { Strip } from './Spread.svelte';
  import Spread from './Spread.svelte';

  let { counts, algorithms }: { counts: TableCount[]; algorithms: Algorithm[] } = $props();

  const words = $derived(say(SUMMARY_WORDS));
  let listed = $state(false);

  function labelOf(name: string): string {
    const label = algorithms.find((algorithm) => algorithm.name === name)?.label;
    return label ? say(label) : name;
  }

  /** Runs share a strip when the same bounds apply to them. */
  function stripKey({ algorithm, size, bounds }: TableCount): string {
    return `${algorithm}/${size.all}/${bounds.worst?.messages}`;
  }

  function stripOf(first: TableCount, values: number[]): Required<Strip> {
    const topology = algorithms.find(({ name }) => name === first.algorithm)?.topology;
    const { best, worst, assuming } = first.bounds;
    const textbook = worst
      ? words.textbook(best.messages, worst.messages, say(assuming))
      : words.atLeast(best.messages, say(assuming));
    return {
      label: `${labelOf(first.algorithm)}, ${words.size(first.size.all, first.size.all - first.size.live)}:`,
      detail: `${describeSpread(values, words)} ${textbook}`,
      values,
      colour: topology === 'ring' ? 'var(--announce)' : 'var(--ask)',
      band: { from: best.messages, to: worst?.messages ?? Math.max(best.messages, ...values) },
    };
  }

  const strips = $derived.by(() => {
    const keys = counts.map(stripKey);
    return counts.flatMap((first, index) => {
      if (keys.indexOf(stripKey(first)) !== index) return [];
      const alike = counts.filter((_count, other) => keys[other] === keys[index]);
      return stripOf(
        first,
        alike.map(({ total }) => total),
      );
    });
  });
  const end = $derived(
    axisEnd(
      strips.map(({ band }) => band.to),
      counts.map(({ total }) => total),
    ),
  );
</script>

<figure>
  <figcaption>{words.counts} <span class="muted">{words.key}</span></figcaption>
  <Spread {strips} {end} />
  <details bind:open={listed}>
    <summary class="muted">{words.everyTable}</summary>
    {#if listed}
      <ul>
        {#each counts as { run, round, table, algorithm, total, outcome } (run)}
          <li>
            {words.place(round, table)} · {labelOf(algorithm)} ·
            {outcomeName(outcome)} · <b>{words.exactly(total)}</b>
          </li>
        {/each}
      </ul>
    {/if}
  </details>
</figure>

<style>
  figure {
    grid-column: 1 / -1;
  }

  figcaption {
    font-size: 1.1em;
    font-weight: 700;
  }

  figcaption span {
    display: inline-block;
  }

  figcaption span,
  details {
    font-size: var(--aside-size, 0.8em);
    font-weight: 400;
  }

  summary {
    padding-block: 0.3em;
    cursor: pointer;
  }

  ul {
    margin: 0;
    padding: 0;
    columns: 24em;
    list-style: none;
  }
</style>
