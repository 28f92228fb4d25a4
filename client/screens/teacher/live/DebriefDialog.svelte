<script lang="ts" module>
  import type { Localized } from '../../../../shared/model/language';
  import type { RunId } from '../../../../shared/protocol';

  export interface Reviewed {
    title: string;
    /** Given to offer the table's other runs. */
    table?: number;
    run: RunId;
    startAt?: number;
    question?: Localized;
    /** Until then the run's link doesn't work, and playing on would take it from under its players. */
    over: boolean;
  }
</script>

<script lang="ts">
  import { algorithmOfRun } from '../../../../shared/algorithms';
  import type { RunListing, TeacherView } from '../../../../shared/protocol';
  import { lessonNamed } from '../../../../shared/teaching/lessons';
  import Debrief from '../../../components/replay/Debrief.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import PollPanel from '../PollPanel.svelte';
  import type { RoomActions } from '../room-actions';
  import RunPicker from './RunPicker.svelte';

  interface Props {
    reviewed: Reviewed;
    view: TeacherView;
    room: RoomActions;
    onclose: () => void;
  }

  let { reviewed, view, room, onclose }: Props = $props();

  let picked = $state.raw<RunListing>();
  const { title, table, startAt } = $derived(reviewed);
  const run = $derived(picked?.run ?? reviewed.run);
  const over = $derived(picked ? picked.outcome !== undefined : reviewed.over);
  const question = $derived(
    picked ? lessonNamed(picked.lesson ?? '')?.question : reviewed.question,
  );
  const mayPlayOn = $derived(over && (!picked || picked.round === view.round?.number));
  const poll = $derived(view.poll?.kind === 'step' ? view.poll : undefined);
  // By the address that students use: this page may well be on localhost.
  const link = $derived(new URL(`../run/${view.code}/${run}`, view.joinUrl).href);

  async function playOn(steps: number): Promise<void> {
    if (await room.send({ type: 'play-on', run, steps })) onclose();
  }
</script>

<Dialog {title} width="80rem" {onclose}>
  {#if poll}<PollPanel {view} {poll} {room} inDialog />{/if}
  {#if table !== undefined && !poll}
    <Loaded load={() => room.loadRuns(table)}>
      {#snippet children(runs)}
        <RunPicker
          {runs}
          shown={run}
          pinned={view.projector.run}
          {room}
          onpick={(listing) => (picked = listing)}
        />
      {/snippet}
    </Loaded>
  {/if}
  {#key run}
    <Loaded load={() => room.loadRun(run)}>
      {#snippet children(file)}
        <!-- Kept, so that the replay goes on from where it stood. -->
        <div hidden={poll !== undefined}>
          <Debrief
            algorithm={algorithmOfRun(file)}
            {file}
            {startAt}
            {question}
            link={over ? link : undefined}
            onplayon={mayPlayOn ? playOn : undefined}
            onask={over ? (steps) => room.send({ type: 'ask-hall', run, steps }) : undefined}
          />
        </div>
      {/snippet}
    </Loaded>
  {/key}
</Dialog>
