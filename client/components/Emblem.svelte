<script lang="ts">
  const RADIUS = 72;
  const PROCESSES = [5, 1, 3, 2, 4].map((id, position) => {
    const angle = (position * 2 * Math.PI) / 5;
    return { id, x: RADIUS * Math.sin(angle), y: -RADIUS * Math.cos(angle) };
  });
  const TOKENS = [
    { turn: 36, role: 'announce' },
    { turn: 180, role: 'ask' },
    { turn: 252, role: 'reply' },
  ];
</script>

<svg viewBox="-100 -104 200 192" aria-hidden="true">
  <circle r={RADIUS} fill="none" stroke="var(--outline)" stroke-width="2" stroke-dasharray="2 5" />
  <g class="tokens">
    {#each TOKENS as { turn, role } (turn)}
      <path d="M-8 -81 10 -72 -8 -63z" transform="rotate({turn})" fill="var(--{role})" />
    {/each}
  </g>
  {#each PROCESSES as { id, x, y }, position (id)}
    <g transform="translate({x} {y})" class={{ leader: position === 0 }}>
      <circle r="22" />
      <text dy="0.35em">P{id}</text>
    </g>
  {/each}
</svg>

<style>
  .tokens {
    animation: circle 4s ease-in-out 1;
  }

  @keyframes circle {
    to {
      transform: rotate(1turn);
    }
  }

  g circle {
    fill: var(--surface);
    stroke: var(--ink);
    stroke-width: 2;
  }

  text {
    fill: var(--ink);
    font-size: 17px;
    font-weight: 700;
    text-anchor: middle;
  }

  .leader circle {
    fill: var(--ink);
    stroke: var(--attention);
    stroke-width: 12;
    paint-order: stroke;
  }

  .leader text {
    fill: var(--on-solid);
  }
</style>
