<script lang="ts">
  import { untrack } from 'svelte';
  import type { HomeworkTerms } from '../../../shared/protocol';
  import { HOMEWORK_LIMITS, HOMEWORK_SEATS } from '../../../shared/protocol';
  import type { Course } from '../../../shared/teaching/course/course';
  import { isElectionRound } from '../../../shared/teaching/course/course';
  import { detailsOf } from '../../../shared/teaching/rounds/election/details';
  import Choice from '../../controls/Choice.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { listOf, say } from '../../lib/language.svelte';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';
  import HostButton from '../scenario/HostButton.svelte';
  import { usualDeadline } from './deadline';
  import DeadlineField from './DeadlineField.svelte';

  let { course, like }: { course: Course; like?: HomeworkTerms } = $props();

  const words = $derived(say(SET_HOMEWORK_WORDS));
  let due = $state<number | null>(usualDeadline());
  let attempts = $state<number | null>(untrack(() => like?.attempts ?? 2));
  let seats = $state<HomeworkTerms['seats']>(untrack(() => like?.seats ?? 'all'));
  const alike = $derived(
    course.rounds.flatMap((round, index) =>
      isElectionRound(round) && detailsOf(round).vary ? [] : `${index + 1}`,
    ),
  );
</script>

<p class="muted">{words.help}</p>
<DeadlineField label={words.deadline} bind:due />
<NumberField
  label={words.attempts}
  min={1}
  max={HOMEWORK_LIMITS.attempts}
  help={[words.attemptsHelp, alike.length > 0 ? words.alike(listOf(alike)) : ''].join(' ')}
  bind:value={attempts}
/>
<Choice
  dropdown
  label={words.plays}
  options={HOMEWORK_SEATS}
  nameOf={(name) => words.seats[name]}
  bind:value={seats}
/>
{#if due !== null && attempts !== null}
  <HostButton
    request={{ course, homework: { due: new Date(due).toISOString(), attempts, seats } }}
    label={words.open}
  />
{:else}
  <button disabled>{words.open}</button>
{/if}
