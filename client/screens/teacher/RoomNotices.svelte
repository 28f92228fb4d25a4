<script lang="ts">
  import type { RoomLinks } from '../../../shared/protocol';
  import { RequestError } from '../../../shared/protocol';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { pageAction } from '../../controls/action.svelte';
  import { say } from '../../lib/language.svelte';
  import { NOTICE_WORDS } from '../../locales/console-notices';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import type { RoomActions } from './room-actions';
  import { requestForCopy, setUpCopy } from './room-copy';
  import type { LectureView } from './views';

  let { view, room }: { view: LectureView; room: RoomActions } = $props();

  const words = $derived(say(NOTICE_WORDS));
  const { hold, movedTo, place } = $derived(view.delivery);
  /** The offer outlasts the refusal that prompted it, which the next action clears. */
  let isUsedUp = $state(false);

  $effect(() => {
    const { failure } = pageAction;
    if (failure instanceof RequestError && failure.code === 'room-used-up') isUsedUp = true;
  });

  async function moveClass(links: RoomLinks): Promise<void> {
    await setUpCopy(links, view, place.upcoming);
    await room.send({ type: 'move-class', code: links.code });
  }
</script>

{#if hold}
  <div class="warning row" role="status">
    <p><b>{say(PROGRESS_WORDS).hold[hold]}</b> {words.holdHelp}</p>
    <button class="small" onclick={() => room.send({ type: 'pause', paused: false })}>
      {words.goOn}
    </button>
  </div>
{/if}
{#if movedTo}
  <p class="warning">{words.movedTo(movedTo)}</p>
{:else if isUsedUp}
  <div class="warning row" role="status">
    <p>{words.usedUp}</p>
    <HostButton request={requestForCopy(view)} label={words.freshRoom} onhosted={moveClass} />
  </div>
{/if}

<style>
  .row p {
    flex: 1 1 20rem;
  }
</style>
