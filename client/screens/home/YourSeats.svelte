<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { goTo } from '../../lib/address';
  import type { KnownStudent } from '../../lib/identity';
  import { adoptToken, forgetStudent, knownStudents } from '../../lib/identity';
  import { say } from '../../lib/language.svelte';
  import { headingOf } from '../../lib/rooms';
  import { HOME_WORDS } from '../../locales/home';

  const MOST_SHOWN = 3;

  const words = $derived(say(HOME_WORDS));
  let leaving = $state.raw<KnownStudent>();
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

  function forget({ token }: KnownStudent): void {
    forgetStudent(token);
    seats = seats.filter((seat) => seat.token !== token);
    leaving = undefined;
  }

  void findSeats();
</script>

{#each seats as seat (seat.token)}
  <div>
    <button class="seat" onclick={() => goBack(seat)}>
      {words.rejoin(seat.code, seat.name)}
      {#if seat.title}<small><bdi>{seat.title}</bdi></small>{/if}
    </button>
    <button
      class="quiet small"
      aria-label={words.forgetWho(seat.code, seat.name)}
      onclick={() => (leaving = seat)}
    >
      {words.forget}
    </button>
  </div>
{/each}

{#if leaving}
  {@const student = leaving}
  <Dialog
    light
    title={words.forgetWho(student.code, student.name)}
    onclose={() => (leaving = undefined)}
  >
    <p>{words.forgetHelp}</p>
    <button class="danger" onclick={() => forget(student)}>{words.forget}</button>
  </Dialog>
{/if}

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
