<!-- The students who are matched to no row, each with the ways to mend that. -->
<script lang="ts">
  import type { LeftOut, Listed } from '../../../../../shared/gradebook/report';
  import Few from '../../../../controls/Few.svelte';
  import { say } from '../../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../../locales/console-students';
  import { GRADEBOOK_WORDS } from '../../../../locales/gradebook';
  import type { RoomActions } from '../../room-actions';
  import CorrectButton from '../../students/CorrectButton.svelte';
  import { figureText } from '../../totals';

  let { students, room }: { students: LeftOut[]; room: RoomActions } = $props();

  const words = $derived(say(GRADEBOOK_WORDS));
  const markedFirst = $derived(
    [...students].sort((a, b) => Number(a.score === undefined) - Number(b.score === undefined)),
  );

  function describe({ why, score, listedAs }: LeftOut): string {
    const mark = score === undefined ? say(RESULTS_WORDS).noWork : figureText(score);
    return [mark, words.why[why], listedAs && words.numberOf(listedAs)].filter(Boolean).join(' · ');
  }

  function renumber({ id, name }: LeftOut, { studentNumber }: Listed): Promise<boolean> {
    return room.send({ type: 'rename', student: id, name, studentNumber });
  }
</script>

{#if students.length > 0}
  <p class="warning">{words.unmatched}</p>
  <Few items={markedFirst} first={5}>
    {#snippet children(shown)}
      <ul class="lines">
        {#each shown as student (student.id)}
          {const { id, name, studentNumber, why, listedAs, namesake } = $derived(student)}
          <li>
            <div>
              <b><bdi>{name}</bdi></b>
              <bdi class="muted">{studentNumber}</bdi>
              <small class="muted">{describe(student)}</small>
            </div>
            <span class="row">
              {#if namesake?.studentNumber}
                <button class="small" onclick={() => renumber(student, namesake)}>
                  {words.useNumber(namesake.studentNumber, namesake.name)}
                </button>
              {/if}
              {#if why === 'other-name' || why === 'removed'}
                <button
                  class="small"
                  onclick={() => room.send({ type: 'confirm-number', student: id })}
                >
                  {words.confirm(listedAs || (studentNumber ?? ''))}
                </button>
              {/if}
              <CorrectButton {student} {room} />
            </span>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Few>
{/if}

<style>
  ul.lines > li > div {
    flex-basis: 16rem;
  }
</style>
