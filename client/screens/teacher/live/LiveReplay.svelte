<!-- The replay that is on the projector. Moving it here moves it there, and on every console. -->
<script lang="ts">
  import { algorithmOfRun } from '../../../../shared/algorithms';
  import type { RunFile } from '../../../../shared/model/run-file';
  import type { RunId } from '../../../../shared/protocol';
  import { replayRunFile } from '../../../../shared/referee/run';
  import { stepsShown, timelineOf } from '../../../../shared/referee/timeline';
  import Replay from '../../../components/replay/Replay.svelte';
  import { setting } from '../../../controls/setting.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import type { RoomActions } from '../room-actions';

  interface Props {
    file: RunFile;
    position: number;
    /** Given for a table's run, which the hall can be asked about. */
    run?: RunId;
    room: RoomActions;
  }

  let props: Props = $props();

  const { file, run, room } = $derived(props);
  const timeline = $derived(timelineOf(replayRunFile(algorithmOfRun(file), file)));
  const position = setting(
    () => props.position,
    (to) => room.step({ type: 'seek', position: to }),
  );
  const steps = $derived(stepsShown(timeline, position.value));
</script>

<Replay {timeline} bind:position={position.value} firstView="diagram">
  {#if run}
    <button
      class="small"
      disabled={steps >= file.steps.length}
      onclick={() => room.send({ type: 'ask-hall', run, steps })}
    >
      {say(LIVE_WORDS).askHall}
    </button>
  {/if}
</Replay>
