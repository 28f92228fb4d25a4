<script lang="ts">
  import { CROWN } from '../../../shared/drawing/shapes';
</script>

<svg class="crown" viewBox="-1.3 -1 2.6 1.65" aria-hidden="true"><path d={CROWN} /></svg>

<style>
  svg {
    flex: none;
    width: 1.4em;
    fill: var(--crown);
    stroke: var(--ink);
    stroke-width: 0.12;
    stroke-linejoin: round;
  }
</style>
