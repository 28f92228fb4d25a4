<!-- Small histograms of message counts, one under another on a common axis. -->
<script lang="ts" module>
  export interface Strip {
    label: string;
    /** The strip in words. */
    detail: string;
    values: number[];
    colour: string;
    band?: { from: number; to: number };
  }
</script>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';
  import { binsOf } from './histogram';

  let { strips, end }: { strips: Strip[]; end: number } = $props();

  const MOST_NUMBERED = 8;

  const percent = $derived(scaleLinear([0, end], [0, 100]));
  const ticks = $derived(percent.ticks(6).filter(Number.isInteger));
</script>

{#each strips as { label, detail, values, colour, band }, index (index)}
  {const bins = $derived(binsOf(values, end))}
  {const tallest = $derived(Math.max(...bins.map(({ count }) => count)))}
  <p><b>{label}</b> <span class="muted">{detail}</span></p>
  <div class="strip" aria-hidden="true">
    {#if band}
      <div
        class="band"
        style:left="{percent(band.from)}%"
        style:width="{percent(band.to - band.from)}%"
      ></div>
    {/if}
    {#each bins as { at, count, beyond } (`${at}/${beyond}`)}
      <div
        class="bar"
        style:left="{percent(at)}%"
        style:height="max(0.2em, var(--tallest-bar, 1.6em) * {count / tallest})"
        style:background={colour}
      >
        {#if beyond}
          <span>{count}▸</span>
        {:else if bins.length <= MOST_NUMBERED || count === tallest}
          <span>{count}</span>
        {/if}
      </div>
    {/each}
  </div>
{/each}
<div class="axis muted" aria-hidden="true">
  {#each ticks as tick (tick)}<span style:left="{percent(tick)}%">{tick}</span>{/each}
  <i>{say(SUMMARY_WORDS).axis}</i>
</div>

<style>
  p {
    margin-top: 0.45em;
    font-size: 0.9em;
    line-height: 1.25;
  }

  .strip,
  .axis {
    position: relative;
    margin-inline: 0.6rem;
  }

  .strip {
    height: calc(var(--tallest-bar, 1.6em) + 1.1em);
    border-bottom: 1px solid var(--outline);
  }

  .band,
  .bar {
    position: absolute;
    bottom: 0;
  }

  .band {
    top: 0.15em;
    border-inline: 2px dashed var(--outline);
    background: var(--sunken);
  }

  .bar {
    width: 2.2%;
    border-radius: 0.15em 0.15em 0 0;
    translate: -50%;
  }

  span:not(.muted) {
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
    font-size: var(--aside-size, 0.75em);
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }

  .axis {
    font-size: var(--aside-size, 0.8em);
  }

  i {
    display: block;
    padding-top: 1.2em;
    font-style: normal;
    text-align: center;
  }
</style>
