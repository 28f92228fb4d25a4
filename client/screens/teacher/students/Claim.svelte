<script lang="ts">
  import type { StudentResult, TeacherView } from '../../../../shared/protocol';
  import { RESULTS_A_PAGE } from '../../../../shared/protocol/results';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS, STUDENTS_WORDS } from '../../../locales/console-students';
  import { figureText } from '../totals';
  import { resultsVersion } from '../results-version.svelte';
  import type { RoomActions } from '../room-actions';
  import ConfirmMerge from './ConfirmMerge.svelte';
  import CorrectButton from './CorrectButton.svelte';

  type Entry = TeacherView['claims'][number][number];

  let { entries, view, room }: { entries: Entry[]; view: TeacherView; room: RoomActions } =
    $props();

  const words = $derived(say(STUDENTS_WORDS));
  const [first] = $derived(entries);
  const only = $derived(entries.slice(0, RESULTS_A_PAGE).map(({ id }) => id));
  const version = resultsVersion(() => view);
  let mergingId = $state<number>();
  const merging = $derived(entries.find(({ id }) => id === mergingId));

  /** In a lecture a second device is not let in until its claim is settled. */
  function isWaiting({ id }: Entry): boolean {
    return !view.students.some((student) => student.id === id);
  }

  function scoreText(result?: StudentResult): string {
    const { figures, noWork } = say(RESULTS_WORDS);
    return result?.worked ? `${figures.score}: ${figureText(result.total.score)}` : noWork;
  }
</script>

{#if first}
  {const waits = $derived(entries.some(isWaiting))}
  <Panel title={words.claimed(first.studentNumber ?? '')}>
    <p class="warning">{waits ? words.claimWaits : words.claimHelp}</p>
    <Loaded load={() => room.ask({ type: 'results', only })} version={version()}>
      {#snippet children({ results = [] })}
        <ul class="lines">
          {#each entries as entry (entry.id)}
            {const { id, name } = $derived(entry)}
            {const leaveOut = $derived(waits ? words.refuse : words.setAside)}
            <li>
              <div>
                <b><bdi>{name}</bdi></b>
                <small class="muted">
                  {isWaiting(entry)
                    ? words.secondDevice
                    : scoreText(results.find((one) => one.id === id))}
                </small>
              </div>
              <span class="row">
                {#if id !== first.id}
                  <button
                    class="small"
                    aria-label="{words.merge}: {name}"
                    onclick={() => (mergingId = id)}
                  >
                    {words.merge}
                  </button>
                {/if}
                {#if !waits}<CorrectButton student={entry} {room} />{/if}
                {#if !waits || isWaiting(entry)}
                  <button
                    class="small"
                    aria-label="{leaveOut}: {name}"
                    onclick={() => room.send({ type: 'remove', student: id })}
                  >
                    {leaveOut}
                  </button>
                {/if}
              </span>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Loaded>
  </Panel>

  {#if merging}
    <ConfirmMerge
      student={first}
      device={merging}
      {view}
      {room}
      onclose={() => (mergingId = undefined)}
    />
  {/if}
{/if}
