<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import Network from '../network/Network.svelte';
  import { Film } from './film';
  import type { Track } from './track';

  interface Props {
    track: Track;
    position: number;
    onpick?: (id: ProcessId) => void;
    selected?: ProcessId[];
  }

  let { track, position, onpick, selected }: Props = $props();

  const film = $derived(new Film(track));
  const record = $derived(track.records[position - 1]);
  const move = $derived(record?.type === 'move' ? record : undefined);
</script>

<div class={['network', { crowded: track.run.world.processes.length > 12 }]}>
  <Network
    algorithm={track.run.world.algorithm}
    scene={film.sceneAt(position)}
    highlight={move?.input.process}
    slip={move?.verdict === 'wrong' ? (move.applied ? 'mistake' : 'refused') : undefined}
    {onpick}
    {selected}
  />
  {#if record}<span class="muted">{say(REPLAY_WORDS).tick(record.tick)}</span>{/if}
</div>

<style>
  .network {
    position: relative;
    height: var(--picture-height, var(--network-height));
  }

  .crowded {
    height: var(--picture-height, min(100cqw, 32em));
  }

  .network > :global(svg) {
    position: absolute;
  }

  span {
    position: absolute;
    bottom: 0;
    font-size: 0.8em;
  }
</style>
