<script lang="ts">
  import { locale, say } from '../../lib/language.svelte';
  import { EXPIRY_WORDS } from '../../locales/expiry';

  let { at }: { at: number } = $props();

  const dates = $derived(
    new Intl.DateTimeFormat(locale(), { dateStyle: 'long', timeStyle: 'short' }),
  );
</script>

<small class="muted">{say(EXPIRY_WORDS).keptUntil(dates.format(at))}</small>
