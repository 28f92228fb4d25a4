<script lang="ts">
  import { locale, say } from '../../lib/language.svelte';
  import { SETUP_WORDS } from '../../locales/console-setup';

  let { at }: { at: number } = $props();

  const dates = $derived(
    new Intl.DateTimeFormat(locale(), { dateStyle: 'long', timeStyle: 'short' }),
  );
</script>

<small class="muted">{say(SETUP_WORDS).expires(dates.format(at))}</small>
