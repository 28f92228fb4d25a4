<!-- A site's page for teachers. With a server, the same is behind the door "Teach". -->
<script lang="ts">
  import { toCourseFile } from '../../../shared/teaching/course/course';
  import ReadyChoice from '../../components/site/ReadyChoice.svelte';
  import SiteDownloads from '../../components/site/SiteDownloads.svelte';
  import WorksheetButton from '../../components/worksheet/WorksheetButton.svelte';
  import { say } from '../../lib/language.svelte';
  import { EXPLORE_WORDS } from '../../locales/explore';
  import { TEACH_WORDS } from '../../locales/teach';
  import OwnCourse from '../home/OwnCourse.svelte';

  const words = $derived(say(TEACH_WORDS));
</script>

<div class="stack page">
  <h1>{say(EXPLORE_WORDS).sections.worksheets}</h1>
  <div class="card stack">
    <ReadyChoice>
      {#snippet children(course)}
        <WorksheetButton source={{ course }} />
        <SiteDownloads course={toCourseFile(course)} />
      {/snippet}
    </ReadyChoice>
  </div>
  <section class="card stack" aria-labelledby="own-course">
    <h2 id="own-course">{words.ownCourse}</h2>
    <p class="muted">{words.ownCourseHelp}</p>
    <OwnCourse />
  </section>
</div>

<style>
  .page {
    max-width: 36rem;
    margin-inline: auto;
  }

  h2 {
    font-size: 1.1rem;
  }
</style>
