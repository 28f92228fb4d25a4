<script lang="ts">
  import type { Localized } from '../../../shared/model/language';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';

  let { question }: { question?: Localized } = $props();
</script>

{#if question}<p><b>{say(DEBRIEF_WORDS).discuss}</b> <bdi>{say(question)}</bdi></p>{/if}

<style>
  p {
    padding-left: 0.7em;
    border-left: 0.25em solid var(--announce);
  }
</style>
