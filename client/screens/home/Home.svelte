<script lang="ts">
  import Emblem from '../../components/Emblem.svelte';
  import LanguagePicker from '../../controls/LanguagePicker.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { HOME_WORDS } from '../../locales/home';
  import JoinForm from './JoinForm.svelte';
  import YourRooms from './YourRooms.svelte';
  import YourSeats from './YourSeats.svelte';

  const words = $derived(say(HOME_WORDS));
  // A phone is most likely a student's, and should not download the lessons unasked.
  let hosting = $state(matchMedia('(min-width: 48rem) and (min-height: 30rem)').matches);
</script>

<svelte:head><title>Ringleader</title></svelte:head>

<div class="page stack">
  <header class="row">
    <h1>Ringleader</h1>
    <LanguagePicker />
  </header>

  <main class="stack">
    <div class="hero">
      <div class="stack">
        <p class="headline">{words.headline}</p>
        <p class="pitch muted">{words.pitch}</p>
      </div>
      <div class="emblem"><Emblem /></div>
    </div>

    <YourRooms />

    <div class="doors">
      <section class="card stack" aria-labelledby="join">
        <h2 id="join">{words.joinClass}</h2>
        <YourSeats />
        <JoinForm />
      </section>

      <section class="card stack host" aria-labelledby="host">
        <h2 id="host">{words.hostClass}</h2>
        {#if hosting}
          <Loaded load={() => import('./HostPanel.svelte')}>
            {#snippet children({ default: HostPanel })}<HostPanel />{/snippet}
          </Loaded>
        {:else}
          <button onclick={() => (hosting = true)}>{words.chooseLesson}</button>
        {/if}
      </section>

      <nav class="card stack" aria-label={words.onYourOwn}>
        <p>
          <a href="explore/puzzles">{words.puzzles}</a><small class="muted">
            {words.puzzlesHelp}
          </small>
        </p>
        <p><a href="explore">{words.explore}</a><small class="muted">{words.exploreHelp}</small></p>
        <p><a href="run">{words.openRun}</a><small class="muted">{words.openRunHelp}</small></p>
      </nav>
    </div>
  </main>
</div>

<style>
  .page {
    max-width: 62rem;
    margin-inline: auto;
    padding: 1rem 1rem 2rem;
  }

  header {
    justify-content: space-between;
  }

  h1,
  h2 {
    font-size: 1.3rem;
  }

  main {
    gap: 1.25rem;
  }

  .headline {
    font-size: clamp(1.5rem, 4.2vw, 2.5rem);
    font-weight: 800;
    line-height: 1.1;
    text-wrap: balance;
  }

  .emblem {
    display: none;
  }

  .doors {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  nav a {
    font-weight: 700;
  }

  nav small {
    display: block;
  }

  @media (min-width: 48rem) {
    .hero {
      display: grid;
      grid-template-columns: 1fr 12.5rem;
      gap: 3rem;
      align-items: center;
    }

    .pitch {
      font-size: 1.125rem;
    }

    .emblem {
      display: grid;
    }

    .doors {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }

    .card {
      padding: 1.25rem;
    }

    .host {
      grid-row: span 2;
    }
  }
</style>
