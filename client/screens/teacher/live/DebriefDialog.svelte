<!-- A run for the teacher's eyes only, until it is projected or the hall is asked about it. -->
<script lang="ts" module>
  import type { RunId } from '../../../../shared/protocol';

  export interface Reviewed {
    title: string;
    /** Given to offer the table's other runs. */
    table?: number;
    run: RunId;
    /** An index into the run file's steps. */
    startAt?: number;
  }
</script>

<script lang="ts">
  import { algorithmOfRun } from '../../../../shared/algorithms';
  import type { RunFile } from '../../../../shared/model/run-file';
  import type { TeacherCommand } from '../../../../shared/protocol';
  import { replayRunFile } from '../../../../shared/referee/run';
  import { openingPosition, timelineOf } from '../../../../shared/referee/timeline';
  import Debrief from '../../../components/replay/Debrief.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import type { RoomActions } from '../room-actions';
  import type { LectureView } from '../views';
  import RunPicker from './RunPicker.svelte';

  interface Props {
    reviewed: Reviewed;
    view: LectureView;
    room: RoomActions;
    /** Called too when the run has gone to the projector. */
    onclose: () => void;
  }

  let { reviewed, view, room, onclose }: Props = $props();

  const { title, table, startAt } = $derived(reviewed);
  let run = $derived(reviewed.run);
  /** Until then the run's link doesn't work, and the hall may not see it. */
  const isOver = $derived(
    view.delivery.tables.every((each) => each.run !== run || each.status === 'over'),
  );
  // By the address that students use: this page may well be on localhost.
  const link = $derived(new URL(`../run/${view.code}/${run}`, view.joinUrl).href);

  async function showHall(command: TeacherCommand): Promise<void> {
    if (await room.send(command)) onclose();
  }

  function project(file: RunFile): Promise<void> {
    const timeline = timelineOf(replayRunFile(algorithmOfRun(file), file));
    const position = startAt === undefined ? undefined : openingPosition(timeline, startAt);
    return showHall({ type: 'project', run, position });
  }
</script>

<Dialog {title} width="80rem" {onclose}>
  {#if table !== undefined}
    <Loaded load={() => room.ask({ type: 'runs', table })}>
      {#snippet children({ runs = [] })}
        <RunPicker {runs} shown={run} onpick={(listing) => (run = listing.run)} />
      {/snippet}
    </Loaded>
  {/if}
  {#key run}
    <Loaded load={() => room.loadRun(run)} version={`${isOver}`}>
      {#snippet children(file)}
        {#if isOver}
          <div>
            <button class="small" onclick={() => project(file)}>
              {say(LIVE_WORDS).projectRun}
            </button>
          </div>
        {/if}
        <Debrief
          algorithm={algorithmOfRun(file)}
          {file}
          {startAt}
          link={isOver ? link : undefined}
          onask={isOver ? (steps) => showHall({ type: 'ask-hall', run, steps }) : undefined}
        />
      {/snippet}
    </Loaded>
  {/key}
</Dialog>
