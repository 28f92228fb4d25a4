<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import { firstRivalryOf } from '../../../shared/referee/findings';
  import type { MoveRecord } from '../../../shared/referee/run';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { outcomeOf } from '../../../shared/sim/result';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';

  interface Props {
    timeline: Timeline;
    you?: ProcessId;
    /** How many mistakes get a button. The scrubber flags the others. */
    most: number;
    onseek: (position: number) => void;
  }

  let { timeline, you, most, onseek }: Props = $props();

  const words = $derived(say(DEBRIEF_WORDS));
  const rivalry = $derived(firstRivalryOf(timeline));
  const mistakes = $derived(
    timeline.mistakes.map((position) => ({
      position,
      process: (timeline.rows[position - 1]?.table as MoveRecord).input.process,
    })),
  );
  const title = $derived(timeline.diverges ? words.mistakes : words.refused);
</script>

<div class="findings">
  {#if mistakes.length > 0}
    <div class="line" role="group" aria-label={title}>
      <b>{title}:</b>
      {#each mistakes.slice(0, most) as { position, process } (position)}
        <button class="danger" onclick={() => onseek(position)}>
          {words.slip(`P${process}`, position)}{process === you ? ` (${words.you})` : ''}
        </button>
      {/each}
      {#if mistakes.length > most}<span>{words.more(mistakes.length - most)}</span>{/if}
      {#if you !== undefined && mistakes.every(({ process }) => process !== you)}
        <span>{words.notYours}</span>
      {/if}
    </div>
  {:else if outcomeOf(timeline.correct.world) === 'elected'}
    <p><b class="clean" aria-hidden="true">✓</b> {words.noMistake}</p>
  {/if}
  {#if rivalry}
    <p class="line">
      {say(rivalry.text)}
      <button onclick={() => onseek(rivalry.position)}>{words.seeStep(rivalry.position)}</button>
    </p>
  {/if}
</div>

<style>
  .findings,
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.4em;
    align-items: center;
  }

  .findings {
    column-gap: 1.5em;
  }

  .clean {
    color: var(--right);
  }

  button {
    min-height: 2.1em;
    padding: 0.1em 0.6em;
    font-size: var(--aside-size, 0.875em);
  }
</style>
