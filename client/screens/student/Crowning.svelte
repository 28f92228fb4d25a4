<!-- The winner is crowned, or after a split each of the rivals. The words beside it say the same. -->
<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';

  let { leaders }: { leaders: ProcessId[] } = $props();

  const MOST_SHOWN = 3;
  const SPARKS = [-80, -55, -30, 30, 55, 80];
</script>

<div class="leaders" aria-hidden="true">
  {#each leaders.slice(0, MOST_SHOWN) as id (id)}
    <div class="leader" data-name="P{id}">
      {#if leaders.length === 1}
        {#each SPARKS as angle (angle)}<i style:--angle="{angle}deg"></i>{/each}
      {/if}
    </div>
  {/each}
</div>

<style>
  .leaders {
    display: flex;
    gap: 1.5rem;
    justify-content: center;
    padding-top: 1.7rem;
  }

  .leader {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 4rem;
    height: 4rem;
    padding-inline: 0.4rem;
    border-radius: 2rem;
    background: var(--announce);
    color: var(--on-solid);
    font-size: 1.4rem;
    font-weight: 700;
  }

  .leader + .leader {
    background: var(--wrong);
  }

  .leader::after {
    content: attr(data-name);
  }

  .leader::before {
    position: absolute;
    top: -1.6rem;
    width: 2.8rem;
    height: 1.9rem;
    background: var(--crown);
    clip-path: polygon(7% 100%, 0 15%, 28% 55%, 50% 0, 72% 55%, 100% 15%, 93% 100%);
    content: '';
    animation: crown 0.7s cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  i {
    position: absolute;
    width: 0.25rem;
    height: 0.8rem;
    border-radius: 1rem;
    background: var(--crown);
    transform: rotate(var(--angle)) translateY(-3.3rem);
    animation: spark 0.5s 0.3s ease-out backwards;
  }

  @keyframes crown {
    from {
      opacity: 0;
      transform: translateY(-3rem) rotate(-25deg) scale(1.8);
    }
  }

  @keyframes spark {
    from {
      opacity: 0;
      transform: rotate(var(--angle)) translateY(-1.5rem);
    }
  }
</style>
