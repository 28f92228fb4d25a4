<script lang="ts">
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { COURSE_WORDS } from '../../../locales/course';
  import type { RoomCourseProps } from './props';

  let props: RoomCourseProps = $props();

  const words = $derived(say(COURSE_WORDS));
  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<button class="small" onclick={() => (open = true)}>{words.editCourse}</button>

{#if open}
  <Dialog title={words.yourCourse} width="60rem" {onclose}>
    <Loaded load={() => import('./RoomCourse.svelte')}>
      {#snippet children({ default: RoomCourse })}<RoomCourse {...props} {onclose} />{/snippet}
    </Loaded>
  </Dialog>
{/if}
