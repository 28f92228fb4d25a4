<!-- Who has done what: a row for each student, a column for each round. -->
<script lang="ts">
  import type {
    AttemptListing,
    HomeworkConsole,
    StudentId,
    StudentResult,
    TeacherView,
  } from '../../../../shared/protocol';
  import { deadlineText, percentText } from '../../../components/homework/deadline';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import { loadResults } from '../results/load-results';
  import { resultsVersion } from '../results-version.svelte';
  import type { RoomActions } from '../room-actions';
  import StudentFinder from '../students/StudentFinder.svelte';
  import StudentWork from './StudentWork.svelte';

  let { view, room }: { view: TeacherView<HomeworkConsole>; room: RoomActions } = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const own = $derived(say(HOMEWORK_WORDS));
  const rounds = $derived(view.rounds.filter(({ kind }) => kind !== 'slide'));
  let openedId = $state<StudentId>();
  const opened = $derived(view.students.find(({ id }) => id === openedId));
  const version = resultsVersion(() => view);
  /** What the teacher changes about the student on screen shows at once. */
  const edited = $derived(
    opened && [opened.name, opened.studentNumber, opened.extension, opened.device?.id].join(),
  );

  // Or the dialog would come back with a student who is brought back.
  $effect(() => {
    if (!opened) openedId = undefined;
  });

  function hasFinished({ homework: work }: StudentResult): boolean {
    return rounds.every(({ number }) => work?.attempts[number - 1]?.some(({ over }) => over));
  }

  function cellOf(best?: AttemptListing): string {
    if (!best) return '–';
    if (best.score === undefined) return best.over ? '✓' : own.unfinished;
    return best.over ? percentText(best.score) : `${percentText(best.score)} …`;
  }
</script>

<Loaded load={() => loadResults(room)} version="{version()}/{edited}">
  {#snippet children(results)}
    <Panel title={words.progress}>
      {#if results.length === 0}
        <p class="muted">{words.nobodyYet}</p>
      {:else}
        <p role="status">{words.finished(results.filter(hasFinished).length, results.length)}</p>
        <StudentFinder students={results}>
          {#snippet children(rows)}
            <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
            <div class="scroller" role="group" aria-label={words.progress} tabindex="0">
              <table class="ledger">
                <thead>
                  <tr>
                    <th scope="col">{words.student}</th>
                    <th scope="col">{words.score}</th>
                    {#each rounds as { number, title, counted } (number)}
                      <th scope="col" class={{ off: !counted }} title={say(title)}>
                        {own.round(number)}
                      </th>
                    {/each}
                  </tr>
                </thead>
                <tbody>
                  {#each rows as { id, name, studentNumber, worked, total, homework: work } (id)}
                    <tr>
                      <th scope="row">
                        <button class="small quiet" onclick={() => (openedId = id)}>
                          <bdi>{name}</bdi>
                        </button>
                        <bdi class="muted">{studentNumber}</bdi>
                        {#if work?.due && work.due > (view.delivery.due ?? 0)}
                          <small class="muted">{own.due(deadlineText(work.due))}</small>
                        {/if}
                      </th>
                      <td>
                        <b>{percentText(worked ? total.score : undefined)}</b>
                        {#if work?.late}<mark>{own.late}</mark>{/if}
                      </td>
                      {#each rounds as { number, counted } (number)}
                        {const best = $derived(work?.attempts[number - 1]?.find((one) => one.best))}
                        <td class={{ late: best?.late, off: !counted }}>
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
        <small class="muted">{words.progressHelp}</small>
      {/if}
    </Panel>

    {const result = $derived(results.find(({ id }) => id === openedId))}
    {#if opened && result}
      <StudentWork {view} student={opened} {result} {room} onclose={() => (openedId = undefined)} />
    {/if}
  {/snippet}
</Loaded>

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

  .off {
    color: var(--muted);
    text-decoration: line-through;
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
