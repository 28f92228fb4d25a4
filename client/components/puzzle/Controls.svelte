<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import { cutAround } from '../../../shared/teaching/puzzles/choices';
  import { withStep } from '../../../shared/teaching/puzzles/play';
  import { say } from '../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../locales/controls';
  import { PUZZLE_WORDS } from '../../locales/puzzle';
  import type { Game } from './game.svelte';
  import { faultsOpenIn } from './options';

  let { game, side = $bindable() }: { game: Game; side?: ProcessId[] } = $props();

  const words = $derived(say(PUZZLE_WORDS));
  const { play, next } = $derived(game);
  const { allowed, scenario } = $derived(play.puzzle);
  const healed = $derived(withStep(play, { heal: true }));
  const cut = $derived(side && withStep(play, cutAround(scenario.processes, side)));
  const mayCut = $derived(faultsOpenIn(play).some((fault) => 'partition' in fault));

  function toggleCutting(): void {
    game.pause();
    side = side ? undefined : [];
  }

  function makeCut(): void {
    if (cut) game.goTo(cut);
    side = undefined;
  }

  function togglePlaying(): void {
    if (game.playing) game.pause();
    else game.playOn();
  }
</script>

<!-- One that is unavailable stays focusable, since pressing it may be what made it so. -->
{#snippet control(label: string, available: unknown, onpress: () => void, look = '')}
  <button class={look} aria-disabled={!available} onclick={() => available && onpress()}>
    {label}
  </button>
{/snippet}

{#if allowed.partition}
  <div class="buttons">
    {@render control(
      side ? say(CONTROL_WORDS).cancel : words.cutNetwork,
      mayCut,
      toggleCutting,
      side ? 'small' : 'small danger',
    )}
    {#if side || allowed.heal}
      {@render control(
        side ? words.cutHere : words.actions.heal,
        side ? cut : healed,
        side ? makeCut : () => healed && game.goTo(healed),
        side ? 'small primary' : 'small',
      )}
    {/if}
  </div>
{/if}
<div class="buttons">
  {@render control(words.undo, !side && !game.isFresh, () => game.undo())}
  {@render control(words.step, !side && next, () => next && game.goTo(next))}
  {@render control(
    game.playing ? words.pause : words.play,
    !side && next,
    togglePlaying,
    'primary',
  )}
</div>

<style>
  .buttons {
    display: flex;
    gap: 0.5rem;
  }

  button {
    flex: 1;
    padding-inline: 0.25rem;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
