<!-- The two ways to do without a server. With no `course`, the package is of a ready lecture. -->
<script lang="ts">
  import type { CourseFile } from '../../../shared/teaching/course/course';
  import { toCourseFile } from '../../../shared/teaching/course/course';
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { download } from '../../lib/download';
  import { say } from '../../lib/language.svelte';
  import { SITE_WORDS } from '../../locales/site';
  import ReadyChoice from './ReadyChoice.svelte';

  let { course }: { course?: CourseFile } = $props();

  const words = $derived(say(SITE_WORDS));
  const actions = { package: new Action(), site: new Action() };
</script>

{#snippet offer(kind: keyof typeof actions, given?: CourseFile)}
  {const action = $derived(actions[kind])}
  {const save = async (): Promise<void> => {
    const { siteZip } = await import('./site-zip');
    download(`ringleader-${kind}.zip`, await siteZip(given));
  }}
  <div class="stack offer">
    <button type="button" aria-busy={action.busy} onclick={() => action.run(save)}>
      {action.busy ? words.packing : words.download[kind]}
    </button>
    <small class="muted">{words.note[kind]}</small>
    <Problem failure={action.failure} />
  </div>
{/snippet}

<div class="stack offers">
  {#if course}
    {@render offer('package', course)}
  {:else}
    <ReadyChoice>
      {#snippet children(ready)}{@render offer('package', toCourseFile(ready))}{/snippet}
    </ReadyChoice>
  {/if}
  {@render offer('site')}
</div>

<style>
  .offers {
    gap: 0.75rem;
  }

  .offer {
    gap: 0.25rem;
  }
</style>
