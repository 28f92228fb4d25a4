<!-- Entries that gave the same student number, and the ways to settle it. -->
<script lang="ts">
  import type { TeacherView } from '../../../../shared/protocol';
  import Few from '../../../controls/Few.svelte';
  import type { RoomActions } from '../room-actions';
  import Claim from './Claim.svelte';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();
</script>

<Few items={view.claims} first={2}>
  {#snippet children(claims)}
    {#each claims as entries (entries[0]?.id)}<Claim {entries} {view} {room} />{/each}
  {/snippet}
</Few>
