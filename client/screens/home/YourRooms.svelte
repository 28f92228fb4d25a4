<script lang="ts">
  import { locale, say } from '../../lib/language.svelte';
  import type { HostedRoom, RoomHeading } from '../../lib/rooms';
  import { headingOf, hostedRooms } from '../../lib/rooms';
  import { HOME_WORDS } from '../../locales/home';

  const MOST_SHOWN = 50;

  const words = $derived(say(HOME_WORDS));
  const dates = $derived(new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }));
  let rooms = $state.raw<(HostedRoom & RoomHeading)[]>([]);

  async function findRooms(): Promise<void> {
    const asked = hostedRooms()
      .slice(0, MOST_SHOWN)
      .map(async (room) => {
        const heading = await headingOf(room.code);
        return heading ? [{ ...room, ...heading }] : [];
      });
    rooms = (await Promise.all(asked)).flat();
  }

  $effect(() => void findRooms());
</script>

<svelte:window onpageshow={({ persisted }) => persisted && findRooms()} />

{#if rooms.length > 0}
  <section class="stack" aria-labelledby="your-rooms">
    <h2 id="your-rooms">{words.yourRooms}</h2>
    <ul>
      {#each rooms as { code, token, openedAt, title, expiredAt } (code)}
        <li>
          <a class="button" href="teach/{code}#{token}">
            {#if title}<bdi>{title}</bdi>{/if}
            <small class="muted">
              {expiredAt
                ? words.expired(code)
                : `${words.backTo(code)} · ${dates.format(openedAt)}`}
            </small>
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
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    flex-direction: column;
    gap: 0;
    align-items: start;
    height: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }
</style>
