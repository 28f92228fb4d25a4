<script lang="ts">
  import type {
    HomeworkConsole,
    StudentEntry,
    StudentResult,
    TeacherView,
  } from '../../../../shared/protocol';
  import AttemptButton from '../../../components/homework/AttemptButton.svelte';
  import { percentText } from '../../../components/homework/deadline';
  import Dialog from '../../../controls/Dialog.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { RoomActions } from '../room-actions';
  import ManageStudent from '../students/ManageStudent.svelte';
  import AttemptDialog from './AttemptDialog.svelte';
  import DeadlineForm from './DeadlineForm.svelte';

  interface Props {
    view: TeacherView<HomeworkConsole>;
    student: StudentEntry;
    result: StudentResult;
    room: RoomActions;
    onclose: () => void;
  }

  let { view, student, result, room, onclose }: Props = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const own = $derived(say(HOMEWORK_WORDS));
  const { total, worked, homework: work } = $derived(result);
  let opened = $state.raw<{ attempt: string; title: string }>();
</script>

<Dialog title={student.name} width="44rem" {onclose}>
  <p><b>{worked ? own.score(percentText(total.score)) : words.noWork}</b></p>
  {#if work?.late}<p class="warning">{words.inTime(percentText(work.inTime.score))}</p>{/if}
  <ul class="lines">
    {#each view.rounds.filter(({ kind }) => kind !== 'slide') as round (round.number)}
      {const title = $derived(`${round.number}. ${say(round.title)}`)}
      {const attempts = $derived(work?.attempts[round.number - 1] ?? [])}
      <li>
        <div><bdi>{title}</bdi></div>
        {#each attempts as listing, position (listing.id)}
          {#if round.kind === 'story'}
            {listing.over ? `✓ ${words.played}` : own.unfinished}
          {:else}
            <AttemptButton
              {listing}
              number={position + 1}
              among={attempts.length}
              onopen={(attempt) => (opened = { attempt, title: `${student.name} · ${title}` })}
            />
          {/if}
        {:else}
          <span class="muted">{words.notBegun}</span>
        {/each}
      </li>
    {/each}
  </ul>
  <DeadlineForm {view} {student} {room} />
  <ManageStudent {student} {view} {room} />
</Dialog>

{#if opened}<AttemptDialog {...opened} {room} onclose={() => (opened = undefined)} />{/if}
