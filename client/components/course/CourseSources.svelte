<!-- Other courses to begin from. Each replaces the draft, and can be undone. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Course } from '../../../shared/teaching/course/course';
  import { READY_COURSES } from '../../../shared/teaching/course/ready';
  import { parseCourse } from '../../../shared/teaching/course/schema';
  import FileButton from '../../controls/FileButton.svelte';
  import { readJsonFile } from '../../lib/json-file';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import { describeInvalidCourse } from './course-file';
  import { draftOf } from './draft';
  import type { Editing } from './editing.svelte';

  let { editing, file }: { editing: Editing; file?: File } = $props();

  const words = $derived(say(COURSE_WORDS));
  const files = $derived(say(SCENARIO_WORDS));
  let refusal = $state<string>();

  function begin(course: Course, notice = words.replaced): void {
    refusal = undefined;
    editing.replace(draftOf(course), notice);
  }

  async function load(picked: File): Promise<void> {
    try {
      begin(parseCourse(await readJsonFile(picked)), files.loaded(picked.name));
    } catch (error) {
      refusal = `${files.notLoaded(picked.name)}\n${describeInvalidCourse(error)}`;
    }
  }

  onMount(() => void (file && load(file)));
</script>

<div class="row" role="group" aria-label={words.startFrom}>
  <span class="muted">{words.startFrom}</span>
  {#each READY_COURSES as { id, title, course } (id)}
    <button class="small" onclick={() => begin({ ...course, title: say(title) })}>
      {say(title)}
    </button>
  {/each}
  <FileButton small label={words.aFile} accept=".json" onpick={load} />
  <button class="small" onclick={() => begin({ title: '', rounds: [] })}>{words.nothing}</button>
</div>
{#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}

<style>
  .problem {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
