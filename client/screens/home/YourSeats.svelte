<script lang="ts">
  import { goTo } from '../../lib/address';
  import type { KnownStudent } from '../../lib/identity';
  import { adoptToken, knownStudents } from '../../lib/identity';
  import { say } from '../../lib/language.svelte';
  import { headingOf } from '../../lib/rooms';
  import { HOME_WORDS } from '../../locales/home';
  import Forget from '../student/Forget.svelte';

  const MOST_SHOWN = 3;

  const words = $derived(say(HOME_WORDS));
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
  <div>
    <button class="seat" onclick={() => goBack(seat)}>
      {words.rejoin(seat.code, seat.name)}
      {#if seat.title}<small><bdi>{seat.title}</bdi></small>{/if}
    </button>
    <Forget student={seat} onforgotten={() => (seats = seats.filter((other) => other !== seat))} />
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .seat {
    flex-direction: column;
    gap: 0;
    border-color: var(--right);
    background: var(--right-soft);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }
</style>
