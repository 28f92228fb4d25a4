<script lang="ts">
  import type { TeacherView } from '../../../../shared/protocol';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { COURSE_WORDS } from '../../../locales/course';
  import type { RoomActions } from '../room-actions';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(COURSE_WORDS));
  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<button class="small" onclick={() => (open = true)}>{words.editCourse}</button>

{#if open}
  <Dialog title={words.yourCourse} width="60rem" {onclose}>
    <Loaded load={() => import('./RoomCourse.svelte')}>
      {#snippet children({ default: RoomCourse })}<RoomCourse {view} {room} {onclose} />{/snippet}
    </Loaded>
  </Dialog>
{/if}
