<script lang="ts">
  import type { RoomLinks, TeacherView } from '../../../shared/protocol';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { say } from '../../lib/language.svelte';
  import { NOTICE_WORDS } from '../../locales/console-notices';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import type { RoomActions } from './room-actions';
  import { requestForCopy, setUpCopy } from './room-copy';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(NOTICE_WORDS));
  const inCourse = $derived(
    view.lecture.upcoming < view.lecture.course.rounds.length && view.lecture.course.title !== '',
  );

  async function moveClass(links: RoomLinks): Promise<void> {
    await setUpCopy(links, view, inCourse ? view.lecture.upcoming : 0);
    await room.send({ type: 'move-class', code: links.code });
  }
</script>

{#if view.hold}
  <div class="warning row" role="status">
    <p><b>{say(PROGRESS_WORDS).hold[view.hold]}</b> {words.holdHelp}</p>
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
    <HostButton
      request={inCourse ? requestForCopy(view) : view.plan}
      label={words.freshRoom}
      onhosted={moveClass}
    />
  </div>
{/if}

<style>
  .row p {
    flex: 1 1 20rem;
  }
</style>
