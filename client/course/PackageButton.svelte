<script lang="ts">
  import type { Course } from '../../shared/teaching/course/course';
  import { toCourseFile } from '../../shared/teaching/course/course';
  import Dialog from '../controls/Dialog.svelte';
  import { say } from '../lib/language.svelte';
  import { COURSE_WORDS } from '../locales/course';
  import SiteDownloads from '../components/site/SiteDownloads.svelte';

  let { course }: { course: Course } = $props();

  const label = $derived(say(COURSE_WORDS).package);
  let open = $state(false);
</script>

<button type="button" onclick={() => (open = true)}>{label}</button>

{#if open}
  <Dialog light title={label} onclose={() => (open = false)}>
    <SiteDownloads course={toCourseFile(course)} />
  </Dialog>
{/if}
