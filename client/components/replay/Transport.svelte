<script lang="ts">
  import { locale, say } from '../../lib/language.svelte';
  import { TRANSPORT_WORDS } from '../../locales/transport';
  import type { Playback } from './playback.svelte';

  interface Props {
    playback: Playback;
    /** Positions to flag on the scrubber. */
    flags: number[];
    /** Gives the scrubber a line of its own. */
    stacked?: boolean;
  }

  let { playback, flags, stacked = false }: Props = $props();

  const SPEEDS = [0.5, 1, 2, 4, 16];
  const MOST_FLAGS = 100;
  const ICONS = {
    back: 'M4 4h3v16H4zM20 4v16L8 12z',
    forward: 'M17 4h3v16h-3zM4 4v16l12-8z',
    play: 'M6 3v18l15-9z',
    pause: 'M5 4h5v16H5zM14 4h5v16h-5z',
  };

  const words = $derived(say(TRANSPORT_WORDS));
  const { position, length, playing } = $derived(playback);
</script>

<!-- Never disabled: a button that is disabled at the last step drops the keyboard's focus. -->
{#snippet control(name: keyof typeof ICONS, onclick: () => void, spent: boolean)}
  <button
    class={{ primary: name === 'play' || name === 'pause' }}
    aria-label={words[name]}
    aria-disabled={spent}
    title={words[name]}
    {onclick}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[name]} /></svg>
  </button>
{/snippet}

<div class={['transport', { stacked }]} role="group" aria-label={words.controls}>
  <div class="buttons">
    {@render control('back', () => playback.step(-1), position === 0)}
    {@render control(playing ? 'pause' : 'play', () => playback.toggle(), length === 0)}
    {@render control('forward', () => playback.step(1), position === length)}
  </div>
  <div class="scrubber">
    <input
      type="range"
      max={length}
      value={position}
      aria-label={words.scrubber}
      aria-valuetext={words.position(position, length)}
      oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
    />
    <div class="flags">
      {#each flags.slice(0, MOST_FLAGS) as flag (flag)}
        <i style:left="{(100 * flag) / length}%"></i>
      {/each}
    </div>
  </div>
  <span class="count" style:min-width="{2 * `${length}`.length + 2}ch">{position} / {length}</span>
  <select
    aria-label={words.speed}
    bind:value={() => playback.speed, (speed) => playback.setSpeed(speed)}
  >
    {#each SPEEDS as value (value)}
      <option {value}>{value.toLocaleString(locale())}×</option>
    {/each}
  </select>
</div>

<style>
  .transport,
  .buttons {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }

  .transport {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }

  button {
    width: 2.75em;
    min-height: 2.75em;
    padding: 0;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  svg {
    width: 1.15em;
    fill: currentColor;
  }

  .scrubber {
    position: relative;
    flex: 1;
  }

  input {
    display: block;
    min-height: 2.25em;
    border: 0;
    background: none;
    cursor: pointer;
  }

  /* Inset by half a thumb, as the thumb's own travel is. */
  .flags {
    position: absolute;
    inset: 0 8px auto;
    pointer-events: none;
  }

  i {
    position: absolute;
    border: 0.3em solid transparent;
    border-top: 0.5em solid var(--wrong);
    translate: -50%;
  }

  .count {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }

  select {
    width: auto;
    min-height: 2.25em;
    padding-block: 0.2em;
  }

  .stacked {
    column-gap: 0.3em;
  }

  .stacked :is(.count, select) {
    font-size: 0.8125em;
  }

  .stacked .scrubber {
    flex-basis: 100%;
    order: -1;
  }
</style>
