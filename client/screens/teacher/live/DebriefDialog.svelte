<script lang="ts" module>
  import type { Localized } from '../../../../shared/model/language';
  import type { RunId } from '../../../../shared/protocol';

  export interface Reviewed {
    title: string;
    run: RunId;
    startAt?: number;
    question?: Localized;
    /** Until then the run's link doesn't work, and playing on would take it from under its players. */
    over: boolean;
  }
</script>

<script lang="ts">
  import { algorithmOfRun } from '../../../../shared/algorithms';
  import type { TeacherView } from '../../../../shared/protocol';
  import Debrief from '../../../components/replay/Debrief.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import type { RoomActions } from '../room-actions';

  interface Props {
    reviewed: Reviewed;
    view: TeacherView;
    room: RoomActions;
    onclose: () => void;
  }

  let { reviewed, view, room, onclose }: Props = $props();

  const { title, run, startAt, question, over } = $derived(reviewed);
  // By the address that students use: this page may well be on localhost.
  const link = $derived(new URL(`../run/${view.code}/${run}`, view.joinUrl).href);

  async function playOn(steps: number): Promise<void> {
    if (await room.send({ type: 'play-on', run, steps })) onclose();
  }
</script>

<Dialog {title} width="80rem" {onclose}>
  <Loaded load={() => room.loadRun(run)}>
    {#snippet children(file)}
      <Debrief
        algorithm={algorithmOfRun(file)}
        {file}
        {startAt}
        {question}
        link={over ? link : undefined}
        onplayon={over ? playOn : undefined}
      />
    {/snippet}
  </Loaded>
</Dialog>
