<script lang="ts">
  import { LANGUAGES } from '../../../shared/model/language';
  import Choice from '../../controls/Choice.svelte';
  import { language, LANGUAGE_NAMES, say, setLanguage } from '../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../locales/controls';
</script>

<div translate="no">
  <Choice
    label={say(CONTROL_WORDS).language}
    options={LANGUAGES}
    nameOf={(code) => LANGUAGE_NAMES[code]}
    bind:value={language, setLanguage}
  />
</div>

<style>
  div :global(button) {
    flex: auto;
    min-height: 2.75rem;
  }
</style>
