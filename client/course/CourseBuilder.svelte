<!-- Edits a course, and hands on a valid one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tick } from 'svelte';
  import type { Problem } from '../../shared/model/problems';
  import type { Course } from '../../shared/teaching/course/course';
  import type { Round } from '../../shared/teaching/rounds';
  import { COURSE_LIMITS } from '../../shared/teaching/rounds/limits';
  import TextField from '../controls/TextField.svelte';
  import { isSite } from '../lib/address';
  import { problemSentence } from '../lib/invalid-file';
  import { say } from '../lib/language.svelte';
  import { COURSE_WORDS } from '../locales/course';
  import AddRound from '../rounds/AddRound.svelte';
  import HomeworkButton from '../components/homework/HomeworkButton.svelte';
  import WorksheetButton from '../components/worksheet/WorksheetButton.svelte';
  import { saveCourse } from './course-file';
  import CourseSources from './CourseSources.svelte';
  import { courseIn, problemsInCourse, roundsBehind, withAdded } from './draft';
  import type { Editing } from './editing.svelte';
  import PackageButton from './PackageButton.svelte';
  import RoundList from './RoundList.svelte';

  interface Props {
    editing: Editing;
    /** The index of the round that the room's lecture comes to next. */
    upcoming?: number;
    /** A file to open at once. */
    file?: File;
    /** Shown while the draft has changes. */
    unsaved?: Snippet;
    /** The main action. It can be pressed only with a valid course; `behind` rounds are past. */
    action: Snippet<[{ course: Course; behind: number }]>;
  }

  let { editing, upcoming = 0, file, unsaved, action }: Props = $props();

  const words = $derived(say(COURSE_WORDS));
  const { draft, notice } = $derived(editing);
  const course = $derived(courseIn(draft));
  const behind = $derived(roundsBehind(draft, upcoming));
  /** Blank fields are no problem until the course is wanted. */
  let wanted = $state(false);
  const problems = $derived(wanted ? problemsInCourse(draft) : []);
  const ownProblems = $derived(problems.filter(({ path }) => path.length < 2));
  let builder: HTMLElement;

  function sentenceFor(problem: Problem): string {
    if (problem.type === 'too-few') return words.noRounds;
    return problemSentence(problem, problem.path[0] === 'title' ? words.title : words.course);
  }

  /** Every action needs a valid course, so a press on any of them leads to the first problem. */
  async function requireValid(press: MouseEvent): Promise<void> {
    const [first] = problemsInCourse(draft);
    wanted = first !== undefined;
    if (!first) return;
    press.preventDefault();
    press.stopPropagation();
    const index = first.path[1];
    if (typeof index === 'number') editing.open(draft.rounds[index]?.key);
    await tick();
    builder.querySelector<HTMLElement>('[role="alert"][tabindex]')?.focus();
  }

  async function add(round: Round): Promise<void> {
    editing.edit(withAdded(draft, round));
    await tick();
    builder.querySelector<HTMLElement>('.round-fields :is(input, select, textarea)')?.focus();
  }
</script>

<div class="stack" bind:this={builder}>
  <CourseSources {editing} {file} />
  <TextField
    label={words.title}
    bind:value={() => draft.title, (title) => editing.edit({ ...draft, title })}
  />
  {#each ownProblems as problem, index (index)}
    <p class="problem" role="alert" tabindex="-1">{sentenceFor(problem)}</p>
  {/each}
  {#if behind > 0}<p class="muted">{words.behindHelp}</p>{/if}

  <RoundList {editing} {behind} {wanted} />

  {#if draft.rounds.length < COURSE_LIMITS.rounds}
    <AddRound label={words.add} onadd={add} />
  {:else}
    <p class="muted">{words.full(COURSE_LIMITS.rounds)}</p>
  {/if}

  <div class="footer">
    <div class="row notices">
      <p role="status">{notice?.text}</p>
      {#if notice?.before}
        {const before = $derived(notice.before)}
        <button class="small" onclick={() => editing.edit(before)}>{words.undo}</button>
      {:else if editing.isChanged}
        {@render unsaved?.()}
      {/if}
    </div>
    <div class="row actions" onclickcapture={requireValid}>
      {@render action({ course, behind })}
      <button onclick={() => saveCourse(course)}>{words.save}</button>
      <WorksheetButton source={{ course }} />
      {#if !isSite()}<HomeworkButton {course} />{/if}
      <PackageButton {course} />
    </div>
  </div>
</div>

<style>
  .footer {
    border-top: 1px solid var(--line);
    background: var(--paper);
  }

  /* The dialog's own padding is covered, so that nothing scrolls by beneath. */
  @media (min-width: 48rem) and (min-height: 36rem) {
    .footer {
      position: sticky;
      bottom: -1rem;
      margin-bottom: -1rem;
      padding-bottom: 0.75rem;
    }

    .stack :global(:is(button, input, select, textarea, [tabindex])) {
      scroll-margin-bottom: 8rem;
    }
  }

  .notices {
    padding-top: 0.25rem;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .actions {
    align-items: end;
    padding-top: 0.5rem;
  }
</style>
