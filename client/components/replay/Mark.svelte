<script lang="ts">
  import { CROSS } from '../network/shapes';
  import type { MarkType } from './space-time';

  /** Drawn around the origin, with a radius of at most 10. */
  let { type }: { type: MarkType } = $props();

  const BADGES = {
    timeout: { fill: 'var(--ink)', glyph: 'M-3.6-3.8H3.6M0-3.8V4.6' },
    mistake: { fill: 'var(--wrong)', glyph: 'M0-5V1M0 4.8V5' },
    recover: { fill: 'var(--right)', glyph: 'M0 4.5V-4.5M-3.6-1L0-4.6L3.6-1' },
    fault: { fill: 'var(--muted)', glyph: 'M1.5-5L-2.5 0H2.5L-1.5 5' },
  };
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#if type === 'step'}
    <circle r="3.4" fill="var(--ink)" />
  {:else if type === 'knock-on'}
    <circle r="4.4" fill="var(--paper)" stroke="var(--ink)" stroke-width="1.8" />
  {:else if type === 'knock-on-timeout'}
    <g stroke="var(--ink)" stroke-width="1.8">
      <circle r="8.5" fill="var(--paper)" />
      <path d={BADGES.timeout.glyph} fill="none" />
    </g>
  {:else if type === 'crash'}
    <path d={CROSS} transform="scale(6)" stroke="var(--ink)" stroke-width="0.5" />
  {:else if type === 'refused'}
    <circle r="8.5" fill="var(--paper)" stroke="var(--wrong)" stroke-width="2" />
    <path d={CROSS} transform="scale(3.2)" stroke="var(--wrong)" stroke-width="0.65" />
  {:else}
    <circle r={type === 'mistake' ? 10 : 9} fill={BADGES[type].fill} />
    <path d={BADGES[type].glyph} fill="none" stroke="var(--on-solid)" stroke-width="2.2" />
  {/if}
</g>
