<script lang="ts">
  import type { Language } from '../../shared/model/language';
  import { LANGUAGES } from '../../shared/model/language';
  import { language, LANGUAGE_NAMES, say, setLanguage } from '../lib/language.svelte';
  import { CONTROL_WORDS } from '../locales/controls';
</script>

<select
  aria-label={say(CONTROL_WORDS).language}
  value={language()}
  onchange={(event) => setLanguage(event.currentTarget.value as Language)}
>
  {#each LANGUAGES as code (code)}
    <option value={code} lang={code}>{LANGUAGE_NAMES[code]}</option>
  {/each}
</select>

<style>
  select {
    width: auto;
    min-height: 2.25rem;
    padding-block: 0.25rem;
    font-size: 0.875rem;
  }
</style>
