<script lang="ts">
  import type { StudentEntry, StudentId, TeacherView } from '../../../../shared/protocol';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';
  import Removed from './Removed.svelte';
  import { describeSeat } from './seat-text';
  import StudentDialog from './StudentDialog.svelte';
  import StudentFinder from './StudentFinder.svelte';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { students } = $derived(view);
  let managedId = $state<StudentId>();
  const managed = $derived(students.find(({ id }) => id === managedId));

  // Or the dialog would come back with a student who is brought back.
  $effect(() => {
    if (!managed) managedId = undefined;
  });

  function statusOf({ connected, bot, noClock, nextTable }: StudentEntry): string {
    const presence = connected ? words.connected : words.offline;
    const next = nextTable && words.nextTable(nextTable);
    return [presence, bot && words.botPlays, noClock && words.noClock, next]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<Panel title={say(PROGRESS_WORDS).joined(students.length)}>
  {#if students.length === 0}
    <p class="muted">{words.nobodyYet}</p>
  {:else}
    <StudentFinder {students}>
      {#snippet children(shown)}
        <ul class="lines">
          {#each shown as student (student.id)}
            <li>
              <div>
                <b><bdi>{student.name}</bdi></b>
                <span class="muted">{student.studentNumber}</span>
                <small class={student.connected ? 'muted' : 'problem'}>
                  {[describeSeat(student), statusOf(student)].filter(Boolean).join(' · ')}
                </small>
              </div>
              <button
                class="small"
                aria-label={words.manageStudent(student.name)}
                onclick={() => (managedId = student.id)}
              >
                {words.manage}
              </button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </StudentFinder>
  {/if}
</Panel>

<Removed {view} {room} />

{#if managed}
  <StudentDialog student={managed} {view} {room} onclose={() => (managedId = undefined)} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    column-gap: 2rem;
  }
</style>
