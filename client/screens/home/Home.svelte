<!-- The front door asks one thing: learn, join or teach. -->
<script lang="ts">
  import Emblem from '../../components/Emblem.svelte';
  import { say } from '../../lib/language.svelte';
  import { HOME_WORDS } from '../../locales/home';
  import Frame from './Frame.svelte';
  import JoinForm from './JoinForm.svelte';
  import YourRooms from './YourRooms.svelte';
  import YourSeats from './YourSeats.svelte';

  const words = $derived(say(HOME_WORDS));
</script>

<svelte:head><title>Ringleader</title></svelte:head>

<Frame>
  <div class="hero">
    <h1>{words.headline}</h1>
    <div class="emblem"><Emblem /></div>
  </div>

  <div class="doors">
    <section class="card" style:--door="var(--announce)" aria-labelledby="learn">
      <h2 id="learn">{words.learn}</h2>
      <p class="muted">{words.learnHelp}</p>
      <a class="button" href="explore/story">{words.startStory}</a>
    </section>

    <section class="card" style:--door="var(--reply)" aria-labelledby="join">
      <h2 id="join">{words.joinClass}</h2>
      <p id="code-help" class="muted">{words.codeHelp}</p>
      <div class="stack">
        <JoinForm />
        <YourSeats />
      </div>
    </section>

    <section class="card" style:--door="var(--ask)" aria-labelledby="teach">
      <h2 id="teach">{words.teach}</h2>
      <p class="muted">{words.teachHelp}</p>
      <a class="button" href="teach">{words.startTeaching}</a>
    </section>
  </div>

  <YourRooms />
  <p class="more muted"><a href="explore">{words.explore}</a></p>
</Frame>

<style>
  h1 {
    font-size: clamp(1.25rem, 5vw, 3.25rem);
    font-weight: 800;
    line-height: 1.1;
    text-wrap: balance;
  }

  .hero,
  .doors,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .hero {
    grid-template-columns: minmax(0, 1fr) clamp(3.5rem, 20vw, 14rem);
    gap: 4vw;
    align-items: center;
  }

  .emblem {
    display: grid;
  }

  .doors {
    gap: 0.6rem;
  }

  section {
    gap: 0.3rem;
    padding-block: 0.6rem 0.75rem;
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
  }

  h2 {
    color: var(--door);
    font-size: 1.2rem;
  }

  section :global(:is(a.button, form button)) {
    align-self: start;
    min-height: 3rem;
    border-color: var(--door);
    background: var(--door);
    color: var(--on-solid);
  }

  .more {
    text-align: center;
  }

  @media (min-width: 48rem) {
    .hero {
      padding-block: 3vh;
    }

    .doors {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 1rem;
    }

    section {
      grid-template-rows: auto 1fr auto;
      gap: 0.75rem;
      padding: 1.5rem;
      font-size: 1.0625rem;
    }

    h2 {
      font-size: 1.6rem;
    }
  }
</style>
