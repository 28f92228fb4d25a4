<!-- Changes the upcoming round or, after the last, adds one that starts as a copy of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { toCourseFile } from '../../../../shared/teaching/course/course';
  import type { Round } from '../../../../shared/teaching/rounds';
  import { COURSE_LIMITS } from '../../../../shared/teaching/rounds/limits';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import AddRound from '../../../rounds/AddRound.svelte';
  import { problemsIn } from '../../../rounds/problems';
  import RoundEditor from '../../../rounds/RoundEditor.svelte';
  import type { RoomActions } from '../room-actions';
  import type { LectureView } from '../views';

  let { view, room, onclose }: { view: LectureView; room: RoomActions; onclose(): void } = $props();

  const words = $derived(say(SETUP_WORDS));
  // Fixed on opening, since another console may move the lecture on meanwhile.
  const { course, delivery } = untrack(() => view);
  const { upcoming } = delivery.place;
  /** A full course gives up its last round, which has been played. */
  const index = Math.min(upcoming, COURSE_LIMITS.rounds - 1);
  let round = $state.raw(course.rounds[index] ?? (course.rounds.at(-1) as Round));
  let wanted = $state(false);

  async function use(): Promise<void> {
    wanted = true;
    if (problemsIn(round).length > 0) return;
    const rounds = [...view.course.rounds];
    rounds.splice(index, 1, round);
    const changed = toCourseFile({ ...view.course, rounds });
    const command = { course: changed, upcoming: index < upcoming ? index : undefined };
    if (await room.send({ type: 'course', ...command })) onclose();
  }
</script>

<RoundEditor
  {round}
  {wanted}
  draftKey="round-draft.{view.code}.{index}"
  onchange={(changed) => (round = changed)}
/>
<AddRound
  label={words.otherKind}
  onadd={(other) => {
    round = other;
    wanted = false;
  }}
/>
<div><button class="primary" onclick={use}>{words.useRound}</button></div>
