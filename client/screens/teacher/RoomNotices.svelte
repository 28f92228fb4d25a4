<script lang="ts">
  import type { RoomLinks, TeacherView } from '../../../shared/protocol';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { Connection } from '../../lib/connection.svelte';
  import { say } from '../../lib/language.svelte';
  import { NOTICE_WORDS } from '../../locales/console-notices';
  import { HALL_WORDS } from '../../locales/hall';
  import type { RoomActions } from './room-actions';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(NOTICE_WORDS));

  async function moveClass({ code, teacherUrl }: RoomLinks): Promise<void> {
    const token = new URL(teacherUrl).hash.slice(1);
    const fresh = new Connection<TeacherView>(code, { role: 'teacher', token });
    await fresh.send({ type: 'settings', settings: { ...view.settings, locked: false } });
    fresh.close();
    await room.send({ type: 'move-class', code });
  }
</script>

{#if view.hold}
  <div class="warning row" role="status">
    <p><b>{say(HALL_WORDS).hold[view.hold]}</b> {words.holdHelp}</p>
    <button class="small" onclick={() => room.send({ type: 'pause', paused: false })}>
      {words.goOn}
    </button>
  </div>
{/if}
{#if view.movedTo}
  <p class="warning">{words.movedTo(view.movedTo)}</p>
{:else if view.usedUp}
  <div class="warning row" role="status">
    <p>{words.usedUp}</p>
    <HostButton request={view.plan} label={words.freshRoom} onhosted={moveClass} />
  </div>
{/if}

<style>
  .row p {
    flex: 1 1 20rem;
  }
</style>
