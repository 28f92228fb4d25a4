<!-- A histogram of the tables' message counts, over the textbook's best and worst case. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { HallSummary } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';
  import { axisEnd, binsOf, describeSpread } from './histogram';

  let { summary }: { summary: HallSummary } = $props();

  const MOST_NUMBERED = 8;

  const words = $derived(say(SUMMARY_WORDS));
  const { size, counts } = $derived(summary);
  const { best, worst, assuming } = $derived(summary.bounds);
  const totals = $derived(counts.map(({ total }) => total));
  const bandEnd = $derived(worst?.messages ?? Math.max(best.messages, ...totals));
  const end = $derived(axisEnd([bandEnd], totals));
  const percent = $derived(scaleLinear([0, end], [0, 100]));
  const bins = $derived(binsOf(totals, end));
  const tallest = $derived(Math.max(...bins.map(({ count }) => count)));
</script>

<p>
  <b>{describeSpread(totals, words)}</b>
  {words.size(size.all, size.all - size.live)}.
  {worst
    ? words.textbook(best.messages, worst.messages, say(assuming))
    : words.atLeast(best.messages, say(assuming))}
</p>
<div class="plot" aria-hidden="true">
  <div
    class="band"
    style:left="{percent(best.messages)}%"
    style:width="{percent(bandEnd - best.messages)}%"
  ></div>
  {#each bins as { at, count, beyond } (`${at}/${beyond}`)}
    <div class="bar" style:left="{percent(at)}%" style:height="{(80 * count) / tallest}%">
      {#if beyond || bins.length <= MOST_NUMBERED || count === tallest}
        <span>×{count}{beyond ? '▸' : ''}</span>
      {/if}
    </div>
  {/each}
</div>
<div class="axis" aria-hidden="true">
  {#each percent.ticks(6).filter(Number.isInteger) as tick (tick)}
    <span style:left="{percent(tick)}%">{tick}</span>
  {/each}
  <p><b>{words.axis}</b></p>
  <p class="muted">{words.key}</p>
</div>

<style>
  .plot,
  .axis {
    position: relative;
    margin-inline: 1em;
  }

  .plot {
    flex: 1;
    min-height: 6em;
    border-bottom: 0.08em solid var(--outline);
  }

  .band,
  .bar {
    position: absolute;
    bottom: 0;
  }

  .band {
    top: 0.6em;
    border-inline: 0.1em dashed var(--outline);
    background: var(--sunken);
  }

  .bar {
    width: 2.2%;
    min-height: 0.2em;
    border-radius: 0.15em 0.15em 0 0;
    background: var(--announce);
    translate: -50%;
  }

  span {
    position: absolute;
    translate: -50%;
  }

  .bar span {
    bottom: 100%;
    left: 50%;
    padding-inline: 0.2em;
    border-radius: 0.3em;
    /* A count often stands on the band's dashed edge. */
    background: var(--surface);
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }

  .axis {
    padding-top: 1.3em;
    text-align: center;
  }

  .axis span {
    top: 0;
  }
</style>
