<!-- Homework is done at home, where a laptop's link is dead. -->
<script lang="ts">
  import type { Course } from '../../../shared/teaching/course/course';
  import { toCourseFile } from '../../../shared/teaching/course/course';
  import { say } from '../../lib/language.svelte';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';
  import SiteDownloads from '../site/SiteDownloads.svelte';
  import { isLocalLink } from './local-link';

  let { joinUrl, course }: { joinUrl: string; course: Course } = $props();

  const words = $derived(say(SET_HOMEWORK_WORDS));
</script>

{#if isLocalLink(joinUrl)}
  <div class="warning stack">
    <p>{words.local(new URL(joinUrl).hostname)}</p>
    <details>
      <summary>{words.noServer}</summary>
      <SiteDownloads course={toCourseFile(course)} />
    </details>
  </div>
{/if}

<style>
  div {
    --gap: 0.4rem;
  }

  details {
    font-weight: 400;
  }

  summary {
    padding-block: 0.25rem;
    cursor: pointer;
  }
</style>
