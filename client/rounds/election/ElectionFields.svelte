<script lang="ts">
  import { MODES } from '../../../shared/model/run-file';
  import type { Plan } from '../../../shared/protocol';
  import type {
    CourseRound,
    ElectionRound,
    HowPlayed,
    QuestionKind,
  } from '../../../shared/teaching/course/course';
  import { QUESTION_KINDS } from '../../../shared/teaching/course/course';
  import { detailsOf } from '../../../shared/teaching/rounds/election/details';
  import { nameOfKind } from '../../../shared/teaching/questions/question-text';
  import Choice from '../../controls/Choice.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import { LECTURE_WORDS } from '../../locales/lecture';
  import { PLAN_WORDS } from '../../locales/plan';
  import LessonPicker from '../scenario/LessonPicker.svelte';
  import OwnScenarioFields from './OwnScenarioFields.svelte';

  interface Props {
    round: ElectionRound;
    draftKey: string;
    onchange: (round: CourseRound) => void;
  }

  let { round, draftKey, onchange }: Props = $props();

  const words = $derived(say(COURSE_WORDS));
  const planning = $derived(say(PLAN_WORDS));
  const lecture = $derived(say(LECTURE_WORDS));
  const { algorithm, mode, vary, questions, closedBook, traitor } = $derived(detailsOf(round));

  const change = (changes: HowPlayed): void => onchange({ ...round, ...changes });

  function choose(plan: Plan): void {
    if ('puzzle' in plan) return onchange({ puzzle: plan.puzzle });
    if (plan.lesson === undefined) return;
    const { lesson, algorithm: variant } = plan;
    onchange({ ...round, lesson, algorithm: variant, mode: traitor ? undefined : plan.mode });
  }

  function ask(kind: QuestionKind, on: boolean): void {
    change({ questions: on ? [...questions, kind] : questions.filter((other) => other !== kind) });
  }
</script>

{#if 'lesson' in round}
  <LessonPicker plan={{ lesson: round.lesson, algorithm, mode }} onchange={choose} />
{:else}
  <OwnScenarioFields {round} {draftKey} {onchange} />
{/if}

{#if !traitor}
  <div class="field">
    <Choice
      label={planning.mode}
      options={MODES}
      nameOf={(option) => planning.modes[option]}
      value={mode}
      onchange={(chosen) => change({ mode: chosen })}
    />
    <small class="muted">{planning.modeHelp[mode]}</small>
  </div>
{/if}

<div class="stack switches">
  <Switch
    label={lecture.vary}
    help={vary && 'scenario' in round ? words.varyHelp : undefined}
    on={vary}
    onchange={(on) => change({ vary: on })}
  />
  <Switch
    label={lecture.closeBook}
    on={closedBook}
    onchange={(on) => change({ closedBook: on || undefined })}
  />
  <Switch
    label={words.traitorSwitch}
    on={traitor}
    onchange={(on) => change({ traitor: on || undefined, mode: undefined })}
  />
</div>

<div class="stack switches" role="group" aria-label={words.questions}>
  <b>{words.questions}</b>
  {#each QUESTION_KINDS as kind (kind)}
    <Switch
      label={nameOfKind(kind, language())}
      on={questions.includes(kind)}
      onchange={(on) => ask(kind, on)}
    />
  {/each}
</div>

<style>
  .switches {
    --gap: 0.375rem;
  }
</style>
