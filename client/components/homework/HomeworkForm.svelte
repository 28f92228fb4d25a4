<script lang="ts">
  import { untrack } from 'svelte';
  import { attemptsInAll, hasCommonKey } from '../../../shared/classroom/homework/rounds';
  import type { HomeworkTerms } from '../../../shared/protocol';
  import { HOMEWORK_LIMITS, HOMEWORK_SEATS } from '../../../shared/protocol';
  import type { Course } from '../../../shared/teaching/course/course';
  import { toCourseFile } from '../../../shared/teaching/course/course';
  import Choice from '../../controls/Choice.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { listOf, say } from '../../lib/language.svelte';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';
  import HostButton from '../scenario/HostButton.svelte';
  import { usualDeadline } from './deadline';
  import DeadlineField from './DeadlineField.svelte';
  import LocalWarning from './LocalWarning.svelte';

  let { course, like }: { course: Course; like?: HomeworkTerms } = $props();

  const words = $derived(say(SET_HOMEWORK_WORDS));
  let due = $state<number | null>(usualDeadline());
  let attempts = $state<number | null>(untrack(() => like?.attempts ?? 2));
  let seats = $state<HomeworkTerms['seats']>(untrack(() => like?.seats ?? 'all'));
  const alike = $derived(
    course.rounds.flatMap((round, index) => (hasCommonKey(round) ? `${index + 1}` : [])),
  );
  const inAll = $derived(attemptsInAll({ attempts: attempts ?? 1 }, course.rounds));
  const isTooMuch = $derived(inAll > HOMEWORK_LIMITS.attemptsInAll);

  /** Students' links need not be on this page's address. */
  async function loadJoinUrl(): Promise<string> {
    const { joinUrl } = (await (await fetch('api/hosting')).json()) as { joinUrl: string };
    return joinUrl;
  }
</script>

<p class="muted">{words.help}</p>
{#await loadJoinUrl().catch(() => location.href) then joinUrl}
  <LocalWarning {joinUrl} {course} />
{/await}
<DeadlineField label={words.deadline} bind:due />
<NumberField
  label={words.attempts}
  min={1}
  max={HOMEWORK_LIMITS.attempts}
  help={[words.attemptsHelp, alike.length > 0 ? words.alike(listOf(alike)) : ''].join(' ')}
  bind:value={attempts}
/>
{#if isTooMuch}
  <p class="problem" role="alert">{words.tooMany(inAll, HOMEWORK_LIMITS.attemptsInAll)}</p>
{/if}
<Choice
  dropdown
  label={words.plays}
  options={HOMEWORK_SEATS}
  nameOf={(name) => words.seats[name]}
  bind:value={seats}
/>
<small>{words.practice}</small>
{#if due !== null && attempts !== null && !isTooMuch}
  {const homework = $derived({ due: new Date(due).toISOString(), attempts, seats })}
  <HostButton request={{ course: toCourseFile(course), homework }} label={words.open} />
{:else}
  <button disabled>{words.open}</button>
{/if}
