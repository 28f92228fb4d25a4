<script lang="ts">
  import type { StudentId, StudentResult, TeacherView } from '../../../../shared/protocol';
  import Dialog from '../../../controls/Dialog.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS, STUDENTS_WORDS } from '../../../locales/console-students';
  import StudentFinder from '../students/StudentFinder.svelte';
  import RoundScores from './RoundScores.svelte';
  import RuleScores from './RuleScores.svelte';
  import Scores from './Scores.svelte';
  import { figureText, totalOf } from '../totals';

  let { view, results }: { view: TeacherView; results: StudentResult[] } = $props();

  const words = $derived(say(RESULTS_WORDS));
  let openedId = $state<StudentId>();
  const opened = $derived(results.find(({ id }) => id === openedId));

  function remarkOn({ removed, worked, homework }: StudentResult): string {
    if (removed) return words.removed;
    if (!worked) return words.noWork;
    return homework?.late ? words.late(figureText(homework.inTime.score)) : '';
  }
</script>

<Panel title={words.byStudent}>
  <StudentFinder students={results.map((result) => ({ ...result, ...totalOf(result) }))}>
    {#snippet children(rows)}
      <Scores
        label={words.byStudent}
        heading={say(STUDENTS_WORDS).name}
        {rows}
        hideCounts={view.delivery.kind === 'homework'}
      >
        {#snippet name(student)}
          <button class="small quiet" onclick={() => (openedId = student.id)}>
            <bdi>{student.name}</bdi>
          </button>
          <span class="muted">{student.studentNumber}</span>
          <small class="muted">{remarkOn(student)}</small>
        {/snippet}
      </Scores>
    {/snippet}
  </StudentFinder>
</Panel>

{#if opened}
  <Dialog title={opened.name} width="56rem" onclose={() => (openedId = undefined)}>
    {#if opened.worked}
      <RoundScores {view} records={opened.rounds} />
    {:else}
      <p class="muted">{words.noWork}</p>
    {/if}
    {#if opened.rules.length > 0}<RuleScores records={opened.rules} />{/if}
  </Dialog>
{/if}

<style>
  .small {
    padding-inline: 0;
    color: var(--ink);
    font: inherit;
    text-align: start;
  }
</style>
