<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import Drawing from './Drawing.svelte';
  import { Frame, heightFor } from './frame';
  import type { SpaceTime } from './space-time';

  interface Props {
    algorithm: Algorithm;
    diagram: SpaceTime;
    position: number;
    label: string;
    unfolding: boolean;
    you?: ProcessId;
    onseek: (position: number) => void;
  }

  let { algorithm, diagram, position, label, unfolding, you, onseek }: Props = $props();

  const PHONE = 400;

  let pixelWidth = $state(0);
  let pixelHeight = $state(0);
  let em = $state(16);
  const unit = $derived((em || 16) / 16);
  const width = $derived(Math.max(200, pixelWidth / unit));
  const height = $derived(Math.max(90, pixelHeight / unit));
  const frame = $derived(new Frame(algorithm, diagram, { width, height }, position));
</script>

<!-- A click is a shortcut for the scrubber, which is what the keyboard uses. -->
<div
  class="diagram"
  role="presentation"
  style:--natural-height="{heightFor(diagram, width < PHONE ? 28 : 46) / 16}em"
  bind:clientWidth={pixelWidth}
  bind:clientHeight={pixelHeight}
  onclick={({ clientX, currentTarget }) =>
    onseek(frame.columnAt((clientX - currentTarget.getBoundingClientRect().left) / unit))}
>
  <div class="em" bind:clientWidth={em}></div>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label={label}>
    <Drawing {algorithm} {diagram} {frame} {position} {unfolding} {you} />
  </svg>
</div>

<style>
  .diagram {
    position: relative;
    height: var(--picture-height, calc(var(--natural-height) * var(--squeeze, 1)));
    cursor: pointer;
    user-select: none;
  }

  .em {
    width: 1em;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
