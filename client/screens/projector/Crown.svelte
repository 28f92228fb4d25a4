<script lang="ts">
  import { CROWN } from '../../../shared/drawing/shapes';
</script>

<svg viewBox="-1.3 -1 2.6 1.65" aria-hidden="true"><path d={CROWN} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    fill: var(--crown);
    stroke: var(--bar);
    stroke-linejoin: round;
    stroke-width: 0.1;
  }
</style>
