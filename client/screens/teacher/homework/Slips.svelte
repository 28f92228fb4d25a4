<script lang="ts">
  import type { HomeworkConsole, TeacherView } from '../../../../shared/protocol';
  import { QUESTION_WORDS } from '../../../../shared/teaching/questions/question-words';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { Reviewed } from '../live/DebriefDialog.svelte';
  import DebriefDialog from '../live/DebriefDialog.svelte';
  import Misconceptions from '../live/Misconceptions.svelte';
  import type { RoomActions } from '../room-actions';

  interface Props {
    view: TeacherView;
    homework: HomeworkConsole;
    room: RoomActions;
  }

  let { view, homework, room }: Props = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const asked = $derived(say(QUESTION_WORDS));
  let reviewed = $state.raw<Reviewed>();
</script>

<div class="columns">
  <Misconceptions
    slips={view.misconceptions}
    whereOf={words.byStudents}
    onexample={({ run, step }) =>
      (reviewed = { title: say(LIVE_WORDS).example, run, startAt: step, over: false })}
  />
  <Panel title={words.questions}>
    <ul class="lines">
      {#each homework.tallies as { round, kind, right, wrong, picks } (`${round}/${kind}`)}
        {const own = $derived(view.lecture.course.rounds[round - 1])}
        <li>
          <div>
            {#if own && 'choices' in own}
              <bdi>{own.question}</bdi>
              {#each own.choices as choice, index (index)}
                <small>
                  {picks?.[index]}× <bdi>{choice}</bdi>
                  {choice === own.answer ? '✓' : ''}
                </small>
              {/each}
            {:else if kind !== 'choice'}
              {kind === 'next' ? words.nextMove : asked.titles[kind]}
            {/if}
            <small class="muted">{say(PROGRESS_WORDS).round(round)}</small>
          </div>
          {#if right + wrong > 0}<b>{say(HOMEWORK_WORDS).rightOf(right, right + wrong)}</b>{/if}
        </li>
      {:else}
        <li class="muted">{words.noReplies}</li>
      {/each}
    </ul>
  </Panel>
</div>

{#if reviewed}
  <DebriefDialog {reviewed} {view} {room} onclose={() => (reviewed = undefined)} />
{/if}
