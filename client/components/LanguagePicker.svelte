<script lang="ts">
  import type { Language, Localized } from '../../shared/model/language';
  import { LANGUAGES } from '../../shared/model/language';
  import { language, say, setLanguage } from '../lib/language.svelte';

  const NAMES: Localized = { en: 'English', es: 'Español', pt: 'Português' };
  const LABEL: Localized = { en: 'Language', es: 'Idioma', pt: 'Idioma' };
</script>

<select
  aria-label={say(LABEL)}
  value={language()}
  onchange={(event) => setLanguage(event.currentTarget.value as Language)}
>
  {#each LANGUAGES as code (code)}
    <option value={code} lang={code}>{NAMES[code]}</option>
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
