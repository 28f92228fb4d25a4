<script lang="ts">
  import type { WinnerGuess } from '../../../shared/protocol';
  import { WINNER_GUESSES } from '../../../shared/protocol/commands';
  import { say } from '../../lib/language.svelte';
  import { GUESSES_WORDS } from '../../locales/student/guesses';

  let { picked, onpick }: { picked?: WinnerGuess; onpick(winner: WinnerGuess): void } = $props();

  const name = $props.id();
</script>

<fieldset aria-describedby="{name}-ranking">
  <legend>{say(GUESSES_WORDS).whoWins}</legend>
  <small id="{name}-ranking" class="muted">{say(GUESSES_WORDS).ranking}</small>
  {#each WINNER_GUESSES as winner (winner)}
    <label class="check">
      <input
        type="radio"
        {name}
        required
        checked={winner === picked}
        onchange={() => onpick(winner)}
      />
      {say(GUESSES_WORDS).winners[winner]}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: none;
  }

  legend {
    padding: 0;
    font-weight: 600;
  }

  small {
    display: block;
  }

  label {
    min-height: 2.5rem;
  }
</style>
