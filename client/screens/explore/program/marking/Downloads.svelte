<script lang="ts">
  import type { ProgramTask } from '../../../../../shared/model/program-task';
  import type { GradingSheet } from '../../../../../shared/programs/grading-sheet';
  import { hasMark, rowOf } from '../../../../../shared/programs/grading-sheet';
  import { download } from '../../../../lib/download';
  import { listOf, say } from '../../../../lib/language.svelte';
  import { MARKING_WORDS } from '../../../../locales/program/marking';
  import { resultsCsv, sheetCsv } from './csv';
  import type { Row } from './rows';

  interface Props {
    task: ProgramTask;
    rows: readonly Row[];
    sheet?: GradingSheet & { name: string };
  }

  let { task, rows, sheet }: Props = $props();

  const words = $derived(say(MARKING_WORDS));
  const paired = $derived(
    rows.map((row) => ({ ...row, line: sheet && rowOf(sheet, row.submission) })),
  );
  const strangers = $derived(paired.filter(({ line }) => !line));
  const filled = $derived(paired.flatMap(({ results, line }) => (results && line ? [line] : [])));
  const replaced = $derived(filled.filter((line) => sheet && hasMark(sheet, line)).length);
</script>

{#if rows.length > 0}
  <div class="row">
    <p role="status">
      <b>{words.finished(rows.filter(({ results }) => results).length, rows.length)}</b>
    </p>
    <button onclick={() => download(`${task.name}-marks.csv`, resultsCsv(task, rows))}>
      {words.downloadCsv}
    </button>
    {#if sheet && filled.length > 0}
      <button
        class="primary"
        onclick={() =>
          download(sheet.name.replace(/\.csv$/i, '-marked.csv'), sheetCsv(task, rows, sheet))}
      >
        {words.downloadSheet}
      </button>
    {/if}
  </div>
{/if}
{#if sheet && rows.length === 0}
  <p role="status">{words.sheetRead(sheet.rows.length)}</p>
{:else if sheet && strangers.length === rows.length}
  <p class="warning">{words.otherSheet}</p>
{:else if sheet}
  <p class="muted">
    {words.sheetFilled(filled.length, sheet.rows.length)}
    {sheet.feedbackColumn === undefined ? words.noFeedback : ''}
  </p>
  {#if replaced > 0}<p class="warning">{words.replaces(replaced)}</p>{/if}
  {#if strangers.length > 0}
    <p class="warning">
      {words.notInSheet(listOf(strangers.map(({ submission }) => submission.student)))}
    </p>
  {/if}
{/if}

<style>
  .row p {
    flex: 1 1 12rem;
  }
</style>
