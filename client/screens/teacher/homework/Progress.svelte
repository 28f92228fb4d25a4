<!-- Who has done what: a row for each student, a column for each round. -->
<script lang="ts">
  import type {
    AttemptListing,
    HomeworkConsole,
    StudentId,
    StudentResult,
    TeacherView,
  } from '../../../../shared/protocol';
  import { score } from '../../../../shared/referee/marks';
  import { deadlineText, percentText } from '../../../components/homework/deadline';
  import { courseRoundTitle } from '../../../components/room/course-text';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { GRADEBOOK_WORDS } from '../../../locales/gradebook';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { RoomActions } from '../room-actions';
  import Removed from '../students/Removed.svelte';
  import StudentFinder from '../students/StudentFinder.svelte';
  import StudentWork from './StudentWork.svelte';

  interface Props {
    view: TeacherView;
    homework: HomeworkConsole;
    results: StudentResult[];
    room: RoomActions;
  }

  let { view, homework, results, room }: Props = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const own = $derived(say(HOMEWORK_WORDS));
  const students = $derived(say(STUDENTS_WORDS));
  const finished = $derived(
    results.filter((one) => one.homework?.attempts.every((all) => all.some(({ over }) => over))),
  );
  let openedId = $state<StudentId>();
  const opened = $derived(results.find(({ id }) => id === openedId));

  function cellOf(best?: AttemptListing): string {
    if (!best) return '–';
    const mark = best.score === undefined ? '✓' : percentText(best.score);
    return best.over ? mark : own.unfinished;
  }
</script>

<Panel title={words.progress}>
  {#if results.length === 0}
    <p class="muted">{say(SETUP_WORDS).nobodyYet}</p>
  {:else}
    <p role="status">{words.finished(finished.length, results.length)}</p>
    <StudentFinder students={results}>
      {#snippet children(rows)}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
        <div class="scroller" role="group" aria-label={words.progress} tabindex="0">
          <table class="ledger">
            <thead>
              <tr>
                <th scope="col">{students.name}</th>
                <th scope="col">{say(GRADEBOOK_WORDS).figures.score}</th>
                {#each view.lecture.course.rounds as round, index (index)}
                  <th scope="col" title={courseRoundTitle(round)}>
                    {say(PROGRESS_WORDS).round(index + 1)}
                  </th>
                {/each}
              </tr>
            </thead>
            <tbody>
              {#each rows as { id, name, studentNumber, total, homework: work } (id)}
                <tr>
                  <th scope="row">
                    <button class="small quiet" onclick={() => (openedId = id)}>
                      <bdi>{name}</bdi>
                    </button>
                    <bdi class="muted">{studentNumber}</bdi>
                    {#if work && work.due > homework.due}
                      <small class="muted">{own.due(deadlineText(work.due))}</small>
                    {/if}
                  </th>
                  <td>
                    <b>{percentText(score(total))}</b>
                    {#if work?.late}<mark>{own.late}</mark>{/if}
                  </td>
                  {#each work?.attempts ?? [] as attempts, index (index)}
                    {const best = $derived(attempts.find((attempt) => attempt.best))}
                    <td class={{ late: best?.late }}>
                      {cellOf(best)}
                      {#if best?.late}<span class="visually-hidden">{own.late}</span>{/if}
                    </td>
                  {/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      {/snippet}
    </StudentFinder>
  {/if}
</Panel>

<Removed removed={view.removed} {room} />

{#if opened?.homework}
  <StudentWork
    {view}
    classDue={homework.due}
    student={opened}
    work={opened.homework}
    {room}
    onclose={() => (openedId = undefined)}
  />
{/if}

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  thead th,
  td {
    white-space: nowrap;
  }

  thead th:first-child {
    min-width: 9rem;
  }

  .quiet {
    padding-inline: 0;
    color: var(--ink);
    font: inherit;
    text-align: start;
  }

  mark {
    padding: 0.1rem 0.5rem;
    border-radius: var(--radius);
  }

  mark,
  .late {
    background: var(--attention-soft);
    color: inherit;
  }
</style>
