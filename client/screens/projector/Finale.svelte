<!-- The lecture's last screen: a podium of the tables' points. No table is shown as last. -->
<script lang="ts">
  import { listOf, say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Confetti from './Confetti.svelte';
  import Crown from './Crown.svelte';
  import Fitted from './Fitted.svelte';
  import { podiumOf } from './podium';
  import type { Screen } from './screen';

  let { standings }: Pick<Screen<'finale'>, 'standings'> = $props();

  /** More tables than this on one step are counted, and shown by number alone. */
  const MOST_NAMED = 3;

  const words = $derived(say(PROJECTOR_WORDS));
  const podium = $derived(podiumOf(standings));
  const winners = $derived(podium[0]?.tables.map(({ table }) => `${table}`) ?? []);
  const title = $derived.by(() => {
    if (winners.length === 0) return words.thanks;
    if (standings.length === 1) return words.wellPlayed;
    if (winners.length > MOST_NAMED) return words.manyWin(winners.length);
    return words.win(listOf(winners), winners.length);
  });
  const sumOf = (figure: 'points' | 'outOf'): number =>
    standings.reduce((sum, table) => sum + table[figure], 0);
</script>

<div class="rays"></div>
<Fitted>
  <section aria-label={words.finale}>
    <h2 class={{ awaited: podium.length > 0 }}>{title}</h2>
    {#if podium.length > 0}
      <ol>
        {#each podium as { points, tables }, rank (points)}
          {const few = $derived(tables.length <= MOST_NAMED)}
          <li class="rank-{rank + 1}" style:--turn={podium.length - 1 - rank}>
            <div class="standing">
              {#if rank === 0}<span class="crown"><Crown /></span>{/if}
              <div class={['tables', { few }]}>
                {#each tables as { table, names } (table)}
                  <p>
                    <b>{few ? say(PROGRESS_WORDS).table(table) : table}</b>
                    {#if tables.length === 1 && names.length > 0}
                      <small>
                        <bdi>{names.slice(0, 8).join(', ')}{names.length > 8 ? '…' : ''}</bdi>
                      </small>
                    {/if}
                  </p>
                {/each}
              </div>
            </div>
            <p class="step"><b>{points}</b> {words.points(points)}</p>
          </li>
        {/each}
      </ol>
      <p class="muted">{words.hallPoints(sumOf('points'), sumOf('outOf'))}</p>
    {:else}
      <span class="crown"><Crown /></span>
    {/if}
    <p class="home">{words.takeHome}</p>
  </section>
</Fitted>
{#if podium.length > 0}<Confetti />{/if}

<style>
  .rays {
    position: fixed;
    z-index: -1;
    inset: 0;
    background:
      radial-gradient(circle at 50% 45%, transparent 10%, var(--paper) 75%),
      repeating-conic-gradient(at 50% 45%, var(--attention) 0 7.5deg, var(--attention-soft) 0 15deg);
  }

  section {
    display: grid;
    gap: 0.6em;
    justify-items: center;
    padding-bottom: 0.8em;
    text-align: center;
  }

  h2 {
    font-size: 2.6em;
  }

  .awaited {
    animation: arrive 0.6s 1.8s backwards;
  }

  ol {
    display: flex;
    gap: 0.4em;
    align-items: end;
    justify-content: center;
    width: min(100%, 46em);
    margin: 0;
    padding: 0;
    border-bottom: 0.2em solid var(--ink);
    list-style: none;
  }

  /* The lowest step rises first. */
  li {
    --delay: calc(var(--turn) * 0.7s);
    flex: 0 1 33%;
    min-width: 0;
  }

  .rank-1 {
    --height: 8em;
    --colour: var(--announce);
  }

  .rank-2 {
    --height: 5.8em;
    --colour: var(--reply);
    order: -1;
  }

  .rank-3 {
    --height: 4.2em;
    --colour: var(--ask);
  }

  .step {
    display: grid;
    place-content: center;
    height: var(--height);
    border-radius: 0.6em 0.6em 0 0;
    background: var(--colour);
    color: var(--on-solid);
    font-weight: 600;
    line-height: 1.05;
    transform-origin: bottom;
    animation: rise 0.5s var(--delay) backwards;
  }

  .step b {
    font-size: calc(var(--height) / 2);
  }

  .standing {
    animation: arrive 0.5s calc(var(--delay) + 0.4s) backwards;
  }

  .crown {
    display: flex;
    justify-content: center;
    margin-bottom: 0.05em;
    font-size: 4.5em;
  }

  .tables {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    justify-content: center;
    margin-bottom: 0.35em;
  }

  .tables p {
    min-width: 2.1em;
    padding: 0.1em 0.3em;
    border: 0.12em solid var(--colour);
    border-radius: 0.6em;
    background: var(--surface);
  }

  .few p {
    flex-basis: 85%;
    font-size: 1.3em;
  }

  small {
    display: block;
    font-size: 0.65em;
    line-height: 1.25;
  }

  .home {
    padding: 0.35em 1em;
    border-radius: 0.5em;
    background: var(--bar);
    color: var(--on-bar);
    font-size: 1.1em;
    font-weight: 700;
  }

  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.4);
    }
    70% {
      transform: scale(1.12);
    }
  }
</style>
