<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Round } from '../../../../shared/teaching/rounds';
  import { say } from '../../../lib/language.svelte';
  import { LECTURE_WORDS } from '../../../locales/lecture';
  import { featuresOf, nameOf } from '../../../rounds';
  import type { RoomActions } from '../room-actions';

  interface Props {
    rounds: Round[];
    upcoming: number;
    room: RoomActions;
    /** Goes under the upcoming round. */
    children: Snippet;
  }

  let { rounds, upcoming, room, children }: Props = $props();

  const words = $derived(say(LECTURE_WORDS));
</script>

<ol>
  {#each rounds as round, index (index)}
    {const title = $derived(nameOf(round))}
    <li class={{ upcoming: index === upcoming }}>
      <button
        title={words.goTo(title)}
        aria-current={index === upcoming}
        onclick={() => room.send({ type: 'course', upcoming: index })}
      >
        <b class="number">{index + 1}</b>
        <span>
          <b dir="auto">{title}</b> <small class="muted">{featuresOf(round).join(' · ')}</small>
        </span>
        {#if index === upcoming}<small>{words.upNext}</small>{/if}
      </button>
      {#if index === upcoming}<div class="stack">{@render children()}</div>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    width: 100%;
    padding: 0.35rem 0.6rem;
    border-color: transparent;
    background: none;
    font-weight: 400;
    text-align: start;
  }

  .upcoming {
    border-radius: var(--radius);
    background: var(--attention-soft);
  }

  .stack {
    --gap: 0.5rem;
    padding: 0.1rem 0.6rem 0.6rem;
    font-size: 0.875rem;
  }

  .number {
    color: var(--muted);
    font-size: 1.2rem;
  }

  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  span small {
    display: block;
  }
</style>
