<!-- Who the traitor was, what they did, and who won. Sized in em, for a phone or a projector. -->
<script lang="ts">
  import type { RunResult, Unmasking } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { TRAITOR_WORDS } from '../../locales/traitor';
  import Mask from './Mask.svelte';

  interface Props {
    unmasking: Unmasking;
    you?: NonNullable<RunResult['unmasking']>['you'];
  }

  let { unmasking, you }: Props = $props();

  const words = $derived(say(TRAITOR_WORDS));
  const { winner, seat, isBot, name, spoiled, found, hunters, slips } = $derived(unmasking);
  const player = $derived(isBot ? words.bot : name);
</script>

<section class="unmasked">
  <div class="face" aria-hidden="true">
    <b>{seat === null ? '–' : `P${seat}`}</b>
    <span class="mask"><Mask /></span>
  </div>
  <div role="alert">
    <h2>{words.winners[winner ?? 'none']}</h2>
    {#if winner && !spoiled}<p>{words.survived}</p>{/if}
    <p>{seat === null ? words.noTraitor : words.was(`P${seat}${player ? ` (${player})` : ''}`)}</p>
    <p>
      {#if you}<b class={{ cheer: you === 'found' }}>{words.you[you]}</b>{/if}
      {#if winner && hunters > 0}{words.foundBy(found, hunters)}{/if}
    </p>
  </div>
  <ul>
    {#each slips as { step, process, byBot, text } (step)}
      {const aside = $derived(process !== seat ? words.honest : byBot && !isBot && words.byBot)}
      <li><b>{words.step(step + 1)}{aside ? `, ${aside}` : ''}.</b> {say(text)}</li>
    {:else}
      <li>{words.nobody}.</li>
    {/each}
  </ul>
</section>

<style>
  .unmasked {
    display: grid;
    gap: 0.6em;
    justify-items: center;
    padding: 1.6em 1em 1em;
    border-radius: 1em;
    background: var(--bar);
    color: var(--on-bar);
    text-align: center;
  }

  .face {
    --mask-width: 4.6em;
    position: relative;
    display: grid;
    place-items: center;
    width: 4.2em;
    height: 4.2em;
    border-radius: 50%;
    background: var(--on-bar);
    color: var(--bar);
  }

  .face b {
    font-size: 1.5em;
    animation: appear 1.4s;
  }

  /* It ends pushed up on the forehead. */
  .mask {
    position: absolute;
    display: flex;
    color: var(--crown);
    transform: translate(0.7em, -2.1em) rotate(18deg) scale(0.75);
    animation: lift 1.4s;
  }

  h2 {
    font-size: 1.6em;
  }

  .cheer {
    color: var(--crown);
  }

  ul {
    display: grid;
    gap: 0.4em;
    width: 100%;
    margin: 0;
    padding: 0.6em 0 0;
    border-top: 1px solid var(--on-bar-muted);
    font-size: 0.9em;
    list-style: none;
  }

  @keyframes lift {
    0%,
    60% {
      transform: none;
    }
  }

  @keyframes appear {
    0%,
    60% {
      opacity: 0;
    }
  }
</style>
