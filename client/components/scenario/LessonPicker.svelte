<script lang="ts">
  import { lessonNamed } from '../../../shared/teaching/lessons';
  import { PUZZLES } from '../../../shared/teaching/puzzles';
  import type { Round } from '../../../shared/teaching/rounds';
  import { headingOf } from '../../../shared/teaching/rounds';
  import { detailsOf } from '../../../shared/teaching/rounds/election/details';
  import { say } from '../../lib/language.svelte';
  import { PLAN_WORDS } from '../../locales/plan';
  import { firstLesson, lessonsByFamily, withLesson } from '../../rounds/election/lessons';
  import VariantField from '../../rounds/VariantField.svelte';

  interface Props {
    round: Round;
    /** Lists the puzzles too. Picking one drops the round's settings, so an editor leaves it off. */
    puzzles?: boolean;
    onchange: (round: Round) => void;
  }

  let { round, puzzles = false, onchange }: Props = $props();

  /** A lesson and a puzzle may have one id. */
  const PUZZLE = 'puzzle:';

  const id = $props.id();
  const groups = lessonsByFamily();
  const words = $derived(say(PLAN_WORDS));
  const election = $derived(round.kind === 'election' && round.lesson ? round : undefined);
  const picked = $derived(round.kind === 'puzzle' ? PUZZLE + round.puzzle : election?.lesson);
  const briefing = $derived(headingOf(round).text);

  function pick(value = ''): void {
    const lesson = lessonNamed(value);
    if (lesson) onchange(withLesson(election ?? firstLesson(), lesson));
    else onchange({ kind: 'puzzle', puzzle: value.slice(PUZZLE.length) });
  }
</script>

<div class="field">
  <label for="{id}-lesson">{words.lesson}</label>
  <select id="{id}-lesson" aria-describedby="{id}-briefing" bind:value={() => picked ?? '', pick}>
    {#each groups as { family, lessons } (family?.name)}
      <optgroup label={family ? say(family.label) : words.anyAlgorithm}>
        {#each lessons as lesson (lesson.id)}
          <option value={lesson.id}>{say(lesson.title)}</option>
        {/each}
      </optgroup>
    {/each}
    {#if puzzles}
      <optgroup label={words.puzzles}>
        {#each PUZZLES as puzzle, index (puzzle.id)}
          <option value={PUZZLE + puzzle.id}>{index + 1}. {say(puzzle.title)}</option>
        {/each}
      </optgroup>
    {/if}
  </select>
  <small id="{id}-briefing" class="muted">{briefing && say(briefing)}</small>
</div>

{#if election}
  {const { lesson, algorithm } = $derived(detailsOf(election))}
  <VariantField
    variants={lesson?.algorithms ?? []}
    value={algorithm}
    onchange={(variant) => onchange({ ...election, algorithm: variant })}
  />
{/if}
