<script lang="ts">
  import { locale, say } from '../../lib/language.svelte';
  import { setupWords } from '../../locales/console-setup';

  let { at }: { at: number } = $props();

  const dates = $derived(
    new Intl.DateTimeFormat(locale(), { dateStyle: 'long', timeStyle: 'short' }),
  );
</script>

<small class="muted">{say(setupWords).expires(dates.format(at))}</small>
