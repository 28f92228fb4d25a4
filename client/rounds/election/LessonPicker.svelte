<script lang="ts">
  import { lessonNamed } from '../../../shared/teaching/lessons';
  import { detailsOf, lessonIn } from '../../../shared/teaching/rounds/election/details';
  import type { ElectionRound } from '../../../shared/teaching/rounds/election/round';
  import { say } from '../../lib/language.svelte';
  import { PLAN_WORDS } from '../../locales/plan';
  import type { FieldsProps } from '../kind';
  import VariantField from '../VariantField.svelte';
  import { lessonsByFamily, withLesson } from './lessons';

  let { round, onchange }: Omit<FieldsProps<ElectionRound>, 'draftKey'> = $props();

  const id = $props.id();
  const groups = lessonsByFamily();
  const words = $derived(say(PLAN_WORDS));
  const lesson = $derived(lessonIn(round));

  const pick = (picked: string): void => onchange(withLesson(round, lessonNamed(picked) ?? lesson));
</script>

<div class="field">
  <label for="{id}-lesson">{words.lesson}</label>
  <select id="{id}-lesson" aria-describedby="{id}-briefing" bind:value={() => lesson.id, pick}>
    {#each groups as { family, lessons } (family?.name)}
      <optgroup label={family ? say(family.label) : words.anyAlgorithm}>
        {#each lessons as offered (offered.id)}
          <option value={offered.id}>{say(offered.title)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  <small id="{id}-briefing" class="muted">{say(lesson.briefing)}</small>
</div>

<VariantField
  variants={lesson.algorithms}
  value={detailsOf(round).algorithm}
  onchange={(algorithm) => onchange({ ...round, algorithm })}
/>
