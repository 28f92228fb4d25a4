<script lang="ts">
  import { encode } from 'uqr';

  let { link, label }: { link: string; label: string } = $props();

  /** What the QR standard asks for. */
  const QUIET_ZONE_MODULES = 4;

  // A prop is read again with every new view; this is not, so the code is encoded once.
  const text = $derived(link);
  const code = $derived(encode(text, { border: QUIET_ZONE_MODULES }));
  const path = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<!-- Black on white in dark mode too: not every camera reads an inverted code. -->
<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}>
  <rect width={code.size} height={code.size} rx="1" fill="#fff" />
  <path d={path} fill="#000" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 100%;
  }
</style>
