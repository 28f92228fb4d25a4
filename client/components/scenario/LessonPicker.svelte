<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { Scenario } from '../../../shared/model/scenario';
  import { lessonNamed } from '../../../shared/teaching/lessons';
  import { puzzleNamed, PUZZLES } from '../../../shared/teaching/puzzles';
  import type { Plan } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { PLAN_WORDS } from '../../locales/plan';
  import { algorithmOf, lessonOf, lessonsByFamily, planFor } from './plans';

  interface Props {
    plan: Plan;
    /** The teacher's own scenario, which stays on the list while lessons are looked at. */
    own?: Scenario;
    onchange: (plan: Plan) => void;
  }

  let { plan, own, onchange }: Props = $props();

  /** A lesson and a puzzle may have one id. */
  const PUZZLE = 'puzzle:';

  const id = $props.id();
  const groups = lessonsByFamily();
  const words = $derived(say(PLAN_WORDS));
  const lesson = $derived(lessonOf(plan));
  const puzzle = $derived('puzzle' in plan ? puzzleNamed(plan.puzzle) : undefined);
  const algorithm = $derived(algorithmOf(plan));

  function chooseLesson(chosen: string): void {
    const next = lessonNamed(chosen);
    const nextPuzzle = PUZZLES.find((one) => PUZZLE + one.id === chosen);
    if (next) onchange(planFor(next, plan));
    else if (nextPuzzle)
      onchange({ puzzle: nextPuzzle.id, algorithm: nextPuzzle.scenario.algorithm, mode: 'guided' });
    else if (own) onchange({ scenario: own, mode: plan.mode });
  }

  function chooseVariant(name: string): void {
    if (lesson) onchange({ ...plan, algorithm: name } as Plan);
  }
</script>

<div class="field">
  <label for="{id}-lesson">{words.lesson}</label>
  <select
    id="{id}-lesson"
    aria-describedby="{id}-briefing"
    bind:value={() => plan.lesson ?? (puzzle ? PUZZLE + puzzle.id : ''), chooseLesson}
  >
    {#if plan.scenario || own}<option value="">{words.ownScenario}</option>{/if}
    {#each groups as { family, lessons } (family?.name)}
      <optgroup label={family ? say(family.label) : words.anyAlgorithm}>
        {#each lessons as choice (choice.id)}
          <option value={choice.id}>{say(choice.title)}</option>
        {/each}
      </optgroup>
    {/each}
    <optgroup label={words.puzzles}>
      {#each PUZZLES as choice, index (choice.id)}
        <option value={PUZZLE + choice.id}>{index + 1}. {say(choice.title)}</option>
      {/each}
    </optgroup>
  </select>
  <small id="{id}-briefing" class="muted">
    {say(lesson?.briefing ?? puzzle?.task ?? algorithm.label)}
  </small>
</div>

{#if lesson}
  <div class="field">
    <label for="{id}-variant">{words.variant}</label>
    <select
      id="{id}-variant"
      aria-describedby="{id}-summary"
      bind:value={() => algorithm.name, chooseVariant}
    >
      {#each lesson.algorithms as name (name)}
        <option value={name}>{say(algorithmNamed(name).label)}</option>
      {/each}
    </select>
    <small id="{id}-summary" class="muted">{say(algorithm.summary)}</small>
  </div>
{/if}
