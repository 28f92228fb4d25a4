<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { isSite } from '../../lib/address';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import Languages from './Languages.svelte';
  import { menuItems } from './menu';

  /** `about` is the page's subtitle, which the bar may have cut short. */
  let { about }: { about: string } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const items = menuItems();
  let open = $state(false);
</script>

<button aria-label={words.menu} aria-haspopup="dialog" onclick={() => (open = true)}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 12h0M12 12h0M20 12h0" /></svg>
</button>

{#if open}
  <Dialog light title={words.menu} width="24rem" onclose={() => (open = false)}>
    <div class="muted">{about}</div>
    <Languages />
    {#if items}
      {@render items(() => (open = false))}
    {:else if !isSite()}
      <a class="button quiet" href=".">{words.home}</a>
    {/if}
  </Dialog>
{/if}
