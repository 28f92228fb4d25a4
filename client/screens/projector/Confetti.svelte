<!-- Falls once over its parent. -->
<script lang="ts">
  const PIECES = 70;
  const COLOURS = ['--crown', '--ask', '--reply', '--announce'];

  /** From 0 to 1, and evenly scattered. */
  const scatter = (index: number, stride: number): number => (index * stride) % 1;
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, index (index)}
    <i
      style:left="{100 * scatter(index, 0.618)}%"
      style:background="var({COLOURS[index % COLOURS.length]})"
      style:animation-delay="{1.8 + 2.5 * scatter(index, 0.414)}s"
      style:animation-duration="{2.6 + 1.6 * scatter(index, 0.732)}s"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1em;
    width: 0.45em;
    height: 0.75em;
    border-radius: 0.1em;
    animation: fall linear;
  }

  @keyframes fall {
    to {
      transform: translateY(calc(100vh + 2em)) rotate3d(1, 0.6, 0.8, 900deg);
    }
  }
</style>
