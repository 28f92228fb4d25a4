<script lang="ts">
  import { MODES } from '../../../shared/model/run-file';
  import { idsUpTo } from '../../../shared/model/scenario';
  import type { QuestionKind } from '../../../shared/teaching/questions/question';
  import { QUESTION_KINDS } from '../../../shared/teaching/questions/question';
  import { nameOfKind } from '../../../shared/teaching/questions/question-text';
  import { canHaveTraitor } from '../../../shared/teaching/rounds/election';
  import { detailsOf } from '../../../shared/teaching/rounds/election/details';
  import type { ElectionRound } from '../../../shared/teaching/rounds/election/round';
  import { COURSE_LIMITS } from '../../../shared/teaching/rounds/limits';
  import Choice from '../../controls/Choice.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import { PLAN_WORDS } from '../../locales/plan';
  import type { FieldsProps } from '../kind';
  import WeightField from '../WeightField.svelte';
  import LessonPicker from './LessonPicker.svelte';
  import OwnScenarioFields from './OwnScenarioFields.svelte';

  let { round, draftKey, onchange }: FieldsProps<ElectionRound> = $props();

  const words = $derived(say(COURSE_WORDS));
  const planning = $derived(say(PLAN_WORDS));
  const { mode, vary, runs, questions, closedBook, traitor } = $derived(detailsOf(round));

  const change = (changes: Partial<ElectionRound>): void => onchange({ ...round, ...changes });

  function ask(kind: QuestionKind, on: boolean): void {
    change({ questions: on ? [...questions, kind] : questions.filter((other) => other !== kind) });
  }
</script>

{#if round.scenario}
  <OwnScenarioFields {round} scenario={round.scenario} {draftKey} {onchange} />
{:else}
  <LessonPicker {round} {onchange} />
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
    label={words.vary}
    help={vary && round.scenario ? words.varyHelp : undefined}
    on={vary}
    onchange={(on) => change({ vary: on })}
  />
  <Switch
    label={words.closeBook}
    on={closedBook}
    onchange={(on) => change({ closedBook: on || undefined })}
  />
  {#if traitor || canHaveTraitor(round)}
    <Switch
      label={words.traitorSwitch}
      on={traitor}
      onchange={(on) => change({ traitor: on || undefined, mode: undefined })}
    />
  {/if}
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

<div class="counts">
  <Choice
    dropdown
    label={words.fields.runs}
    options={idsUpTo(COURSE_LIMITS.runs)}
    value={runs}
    onchange={(count) => change({ runs: count === 1 ? undefined : count })}
  />
  <WeightField {round} {onchange} />
</div>

<style>
  .counts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
    align-items: start;
  }

  .switches {
    --gap: 0.375rem;
  }
</style>
