<!-- Asks before two entries become one, and in homework shows the score that would result. -->
<script lang="ts">
  import type { StudentEntry, TeacherView } from '../../../../shared/protocol';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import { figureText, totalOf } from '../totals';
  import type { RoomActions } from '../room-actions';

  interface Props {
    student: Pick<StudentEntry, 'id' | 'name'>;
    device: Pick<StudentEntry, 'id' | 'name'>;
    view: TeacherView;
    room: RoomActions;
    onclose: () => void;
  }

  let { student, device, view, room, onclose }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const pair = $derived({ student: student.id, device: device.id });

  async function loadScores(): Promise<(number | undefined)[]> {
    if (view.delivery.kind === 'lecture') return [];
    const receipts = await Promise.all([
      room.ask({ type: 'results', only: [student.id] }),
      room.ask({ type: 'try-merge', ...pair }),
    ]);
    return receipts.flatMap(({ results = [] }) => results.map((one) => totalOf(one).score));
  }

  async function merge(): Promise<void> {
    if (await room.send({ type: 'merge', ...pair })) onclose();
  }
</script>

<Dialog title={words.merge} {onclose}>
  <p>{words.mergeHelp(device.name, student.name)}</p>
  <Loaded load={loadScores}>
    {#snippet children(scores)}
      {#if scores.length > 0}
        <p><b>{words.mergedScore(figureText(scores[0]), figureText(scores[1]))}</b></p>
      {/if}
      <div class="row">
        <button class="primary" onclick={merge}>{words.merge}</button>
        <button onclick={onclose}>{say(CONTROL_WORDS).cancel}</button>
      </div>
    {/snippet}
  </Loaded>
</Dialog>
