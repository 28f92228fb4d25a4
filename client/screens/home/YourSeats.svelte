<script lang="ts">
  import { goTo } from '../../lib/address';
  import type { KnownStudent } from '../../lib/identity';
  import { adoptToken, forgetStudent, knownStudents } from '../../lib/identity';
  import { say } from '../../lib/language.svelte';
  import { roomIsGone } from '../../lib/rooms';
  import { HOME_WORDS } from '../../locales/home';

  const MOST_SHOWN = 3;

  let students = $state.raw(knownStudents().slice(0, MOST_SHOWN));

  async function dropIfGone({ code, token }: KnownStudent): Promise<void> {
    if (!(await roomIsGone(code))) return;
    forgetStudent(token);
    students = students.filter((student) => student.token !== token);
  }

  function goBack({ code, token }: KnownStudent): void {
    adoptToken(code, token);
    goTo(`join/${code}`);
  }

  knownStudents().slice(0, MOST_SHOWN).forEach(dropIfGone);
</script>

{#each students as student (student.token)}
  <button onclick={() => goBack(student)}>
    {say(HOME_WORDS).rejoin(student.code, student.name)}
  </button>
{/each}

<style>
  button {
    border-color: var(--right);
    background: var(--right-soft);
    overflow-wrap: anywhere;
  }
</style>
