<script lang="ts">
  import type { TeacherView } from '../../../shared/protocol';
  import { locale, say } from '../../lib/language.svelte';
  import { recall, remember } from '../../lib/storage';
  import { EXPIRY_WORDS } from '../../locales/expiry';

  let { view }: { view: Pick<TeacherView, 'code' | 'expiresAt' | 'foundOverdueAt'> } = $props();

  const words = $derived(say(EXPIRY_WORDS));
  const days = $derived(new Intl.DateTimeFormat(locale(), { dateStyle: 'long' }));
  const key = $derived(`told-overdue.${view.code}`);
  let told = $derived(recall<number>('localStorage', key));

  function dismiss(): void {
    told = view.foundOverdueAt;
    remember('localStorage', key, told);
  }
</script>

{#if view.foundOverdueAt && view.foundOverdueAt !== told}
  <div class="warning row" role="status">
    <p>{words.overdue(days.format(view.foundOverdueAt), days.format(view.expiresAt))}</p>
    <button class="small" onclick={dismiss}>{words.understood}</button>
  </div>
{/if}

<style>
  p {
    flex: 1 1 20rem;
  }
</style>
