<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { say } from '../../../lib/language.svelte';
  import { PRESET_WORDS } from '../../../locales/presets';
  import { WATCH_WORDS } from '../../../locales/watch';
  import type { PresetName } from './presets';
  import { ALL_PRESETS, FAMILIES, PRESETS } from './presets';
  import type { Setup } from './setup';
  import { setupQuery } from './setup-link';

  let { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props();

  const current = $derived(
    Object.entries(ALL_PRESETS).find(([, preset]) => setupQuery(preset) === setupQuery(setup)),
  );
  const text = $derived(say(WATCH_WORDS));
</script>

<select
  aria-label={text.examples}
  value={current?.[0] ?? ''}
  onchange={(event) => onchange(ALL_PRESETS[event.currentTarget.value as PresetName])}
>
  <option value="" disabled>{text.examples}…</option>
  {#each FAMILIES as family (family)}
    <optgroup label={say(algorithmNamed(family).family.label)}>
      {#each Object.keys(PRESETS[family]) as PresetName[] as name (name)}
        <option value={name}>{say(PRESET_WORDS)[name]}</option>
      {/each}
    </optgroup>
  {/each}
</select>
