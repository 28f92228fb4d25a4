<script lang="ts">
  import type { TeacherView } from '../../../../shared/protocol';
  import { COMFORTABLE_MOVES } from '../../../../shared/protocol';
  import RuleCard from '../../../components/play/RuleCard.svelte';
  import { courseTitle } from '../../../components/room/course-text';
  import { algorithmOf } from '../../../components/scenario/plans';
  import Dialog from '../../../controls/Dialog.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import { LECTURE_WORDS } from '../../../locales/lecture';
  import CourseButton from '../course/CourseButton.svelte';
  import type { RoomActions } from '../room-actions';
  import CourseRounds from './CourseRounds.svelte';
  import RoundOptions from './RoundOptions.svelte';
  import Seating from './Seating.svelte';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(SETUP_WORDS));
  const { estimate, round, plan, lecture } = $derived(view);
  const movesEach = $derived(Math.round(estimate.movesPerStudent));
  /** A room opened on one lesson has a course too, but no title for it. */
  const title = $derived(courseTitle(lecture.course));
  let rulesOpen = $state(false);
</script>

{#snippet tables()}
  {#if 'puzzle' in plan}
    <p class="muted">{words.eachPlaysPuzzle}</p>
  {:else if !('choices' in plan)}
    <Seating {plan} settings={view.settings} joined={view.students.length} {room} />
    <p class="estimate">
      <b>{words.tablesOf(estimate.tables, estimate.seats)}</b>
      · {words.moves(estimate.moves)}{movesEach > 0 ? `, ${words.movesEach(movesEach)}` : ''}
      · {words.minutes(Math.max(1, Math.round(estimate.minutes)))}
    </p>
    {#if estimate.tooLong}
      <p class="warning" role="alert">{words.tooLong(COMFORTABLE_MOVES)}</p>
    {/if}
    {#if estimate.watchers > 0 && movesEach > 0}<p class="muted">
        {words.watchers(estimate.watchers)}
      </p>{/if}
  {/if}
{/snippet}

<Panel title={title || say(PROGRESS_WORDS).round((round?.number ?? 0) + 1)}>
  {#if title}
    <CourseRounds {lecture} {room} />
    {@render tables()}
    <details>
      <summary>{say(LECTURE_WORDS).changeRound}</summary>
      <div class="stack"><RoundOptions {view} {room} /></div>
    </details>
  {:else}
    <RoundOptions {view} {room}>{@render tables()}</RoundOptions>
  {/if}
  <div class="row">
    <CourseButton {view} {room} />
    <button class="small quiet" onclick={() => (rulesOpen = true)}>{words.seeRules}</button>
  </div>
</Panel>

{#if rulesOpen}
  <Dialog title={words.rules} width="40rem" onclose={() => (rulesOpen = false)}>
    <RuleCard algorithm={algorithmOf(plan)} />
  </Dialog>
{/if}

<style>
  .estimate {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.875rem;
  }

  summary {
    padding-block: 0.4rem;
    cursor: pointer;
  }
</style>
