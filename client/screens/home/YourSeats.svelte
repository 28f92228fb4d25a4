<script lang="ts">
  import { goTo } from '../../lib/address';
  import type { KnownStudent } from '../../lib/identity';
  import { adoptToken, knownStudents } from '../../lib/identity';
  import { say } from '../../lib/language.svelte';
  import { headingOf } from '../../lib/rooms';
  import { HOME_WORDS } from '../../locales/home';

  const MOST_SHOWN = 3;

  let seats = $state.raw<(KnownStudent & { title?: string | null })[]>([]);

  /** One by one, since a whole hall shares its allowance of unknown codes. */
  async function findSeats(): Promise<void> {
    for (const student of knownStudents()) {
      const heading = await headingOf(student.code);
      if (heading && !heading.expiredAt) seats = [...seats, { ...student, title: heading.title }];
      if (seats.length === MOST_SHOWN) return;
    }
  }

  function goBack({ code, token }: KnownStudent): void {
    adoptToken(code, token);
    goTo(`join/${code}`);
  }

  void findSeats();
</script>

{#each seats as seat (seat.token)}
  <button onclick={() => goBack(seat)}>
    {say(HOME_WORDS).rejoin(seat.code, seat.name)}
    {#if seat.title}<small><bdi>{seat.title}</bdi></small>{/if}
  </button>
{/each}

<style>
  button {
    flex-direction: column;
    gap: 0;
    border-color: var(--right);
    background: var(--right-soft);
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }
</style>
