<script lang="ts">
  import { locale, say } from '../../lib/language.svelte';
  import { forgetRoom, hostedRooms, roomIsGone } from '../../lib/rooms';
  import { HOME_WORDS } from '../../locales/home';

  const words = $derived(say(HOME_WORDS));
  const dates = $derived(
    new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' }),
  );
  let rooms = $state.raw(hostedRooms());

  async function dropIfGone(code: string): Promise<void> {
    if (!(await roomIsGone(code))) return;
    forgetRoom(code);
    rooms = hostedRooms();
  }

  for (const { code } of hostedRooms()) void dropIfGone(code);
</script>

<svelte:window onpageshow={() => (rooms = hostedRooms())} />

{#if rooms.length > 0}
  <section class="stack" aria-labelledby="your-rooms">
    <h2 id="your-rooms">{words.yourRooms}</h2>
    <ul class="row">
      {#each rooms as { code, token, openedAt } (code)}
        <li>
          <a class="button" href="teach/{code}#{token}">
            {words.backTo(code)}
            <small class="muted">{dates.format(openedAt)}</small>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    font-size: 1.1rem;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    flex-wrap: wrap;
  }

  small {
    font-weight: 400;
  }
</style>
