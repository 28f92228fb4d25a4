<script lang="ts">
  import type { RunId, RunListing } from '../../../../shared/protocol';
  import Choice from '../../../controls/Choice.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import type { RoomActions } from '../room-actions';
  import { describeRun } from '../run-text';

  interface Props {
    runs: RunListing[];
    shown: RunId;
    pinned: RunId | null;
    room: RoomActions;
    onpick: (run: RunListing) => void;
  }

  let { runs, shown, pinned, room, onpick }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const names = $derived(runs.map((run, index) => `${index + 1}. ${describeRun(run)}`));
  const position = $derived(runs.findIndex(({ run }) => run === shown));
</script>

<div class="row">
  {#if runs.length > 1}
    <Choice
      dropdown
      hideLabel
      label={words.run}
      options={[...runs.keys()]}
      nameOf={(index) => names[index] ?? ''}
      value={position}
      onchange={(index) => runs[index] && onpick(runs[index])}
    />
  {/if}
  {#if runs[position]?.outcome}
    <Switch
      label={words.pin}
      on={pinned === shown}
      onchange={(on) => room.send({ type: 'projector', projector: { run: on ? shown : null } })}
    />
  {/if}
</div>

<style>
  .row {
    gap: 0.5rem 1rem;
  }

  .row :global(.field) {
    max-width: 100%;
  }
</style>
