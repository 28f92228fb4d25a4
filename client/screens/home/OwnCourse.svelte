<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import FileButton from '../../controls/FileButton.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';

  const words = $derived(say(COURSE_WORDS));
  let open = $state.raw<{ file?: File }>();
</script>

<div class="row">
  <button class="small" onclick={() => (open = {})}>{words.build}</button>
  <FileButton small label={words.openFile} accept=".json" onpick={(file) => (open = { file })} />
</div>

{#if open}
  <Dialog title={words.yourCourse} width="60rem" onclose={() => (open = undefined)}>
    <Loaded load={() => import('./NewCourse.svelte')}>
      {#snippet children({ default: NewCourse })}<NewCourse file={open?.file} />{/snippet}
    </Loaded>
  </Dialog>
{/if}
