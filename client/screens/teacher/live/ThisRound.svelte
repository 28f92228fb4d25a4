<!-- What the hall sees now, beside the tables of an election. -->
<script lang="ts">
  import type { SlipCount, TeacherTable } from '../../../../shared/protocol';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import type { RoomActions } from '../room-actions';
  import type { LectureView } from '../views';
  import type { Reviewed } from './DebriefDialog.svelte';
  import Misconceptions from './Misconceptions.svelte';
  import OnProjector from './OnProjector.svelte';
  import TableList from './TableList.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    view: LectureView;
    room: RoomActions;
    onreview: (reviewed: Reviewed) => void;
    onexample: (example: SlipCount['example']) => void;
  }

  let { view, room, onreview, onexample }: Props = $props();

  const { tables, slips } = $derived(view.delivery);

  function review({ number, run }: TeacherTable): void {
    onreview({ title: say(LIVE_WORDS).debriefOf(number), table: number, run });
  }
</script>

<Tools {view} {room} />

<div class={{ columns: tables.length > 0 }}>
  <OnProjector {view} {room} />
  {#if tables.length > 0}
    <div class={['stack', { playing: view.delivery.screen.at === 'play' }]}>
      <TableList {view} {room} ondebrief={review} />
      {#if slips.length > 0}<Misconceptions {slips} {onexample} />{/if}
    </div>
  {/if}
</div>

<style>
  /* A teacher who walks the room with a phone looks for the stuck tables first. */
  @media (max-width: 40rem) {
    .playing {
      order: -1;
    }
  }
</style>
