<!-- Other courses to begin from. Each replaces the draft, and can be undone. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ReadyCourse } from '../../shared/teaching/course/ready';
  import { READY_COURSES, readyCourse } from '../../shared/teaching/course/ready';
  import { parseCourse } from '../../shared/teaching/course/schema';
  import { TEXTBOOKS } from '../../shared/teaching/textbooks';
  import FileButton from '../controls/FileButton.svelte';
  import { readJsonFile } from '../lib/json-file';
  import { say } from '../lib/language.svelte';
  import { COURSE_WORDS } from '../locales/course';
  import { SCENARIO_WORDS } from '../locales/scenario';
  import { describeInvalidCourse } from './course-file';
  import type { CourseDraft } from './draft';
  import { draftOf } from './draft';
  import type { Editing } from './editing.svelte';
  import { isSameDraft } from './kept-drafts';
  import { myTextbook } from '../lib/textbook.svelte';
  import TextbookChoice from '../components/TextbookChoice.svelte';

  let { editing, file }: { editing: Editing; file?: File } = $props();

  const words = $derived(say(COURSE_WORDS));
  const files = $derived(say(SCENARIO_WORDS));
  let refusal = $state<string>();

  /** A ready lecture needs no keeping, and follows the textbook for as long as it is unchanged. */
  const untouched = $derived(
    READY_COURSES.find((ready) =>
      TEXTBOOKS.some((textbook) => isSameDraft(draftOfReady(ready, textbook), editing.draft)),
    ),
  );

  function draftOfReady(ready: ReadyCourse, textbook = myTextbook()): CourseDraft {
    return draftOf({ ...readyCourse(ready, textbook), title: say(ready.title) });
  }

  function begin(draft: CourseDraft, notice = words.replaced): void {
    refusal = undefined;
    editing.begin(draft, notice, !untouched);
  }

  async function load(picked: File): Promise<void> {
    try {
      begin(draftOf(parseCourse(await readJsonFile(picked))), files.loaded(picked.name));
    } catch (error) {
      refusal = `${files.notLoaded(picked.name)}\n${describeInvalidCourse(error)}`;
    }
  }

  onMount(() => void (file && load(file)));
</script>

<div class="row" role="group" aria-label={words.startFrom}>
  <span class="muted">{words.startFrom}</span>
  {#each READY_COURSES as ready (ready.id)}
    <button class="small" onclick={() => begin(draftOfReady(ready))}>{say(ready.title)}</button>
  {/each}
  <FileButton small label={words.aFile} accept=".json" onpick={load} />
  <button class="small" onclick={() => begin({ title: '', rounds: [] })}>{words.nothing}</button>
  <TextbookChoice onchange={() => untouched && editing.edit(draftOfReady(untouched))} />
</div>
{#if editing.otherDrafts.length > 0}
  <div class="row" role="group" aria-label={words.otherDrafts}>
    <span class="muted">{words.otherDrafts}</span>
    {#each editing.otherDrafts as draft, index (index)}
      <button class="small quiet" onclick={() => begin(draft)}>
        <bdi>{draft.title || words.untitled}</bdi> ({words.roundCount(draft.rounds.length)})
      </button>
    {/each}
  </div>
{/if}
{#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}

<style>
  .problem {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
