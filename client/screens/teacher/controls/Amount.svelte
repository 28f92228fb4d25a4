<script lang="ts">
  import { locale, say } from '../../../lib/language.svelte';
  import { SETTINGS_WORDS } from '../../../locales/console-settings';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    whole?: boolean;
    onchange: (value: number) => Promise<boolean>;
  }

  let { label, value, min, max, whole = false, onchange }: Props = $props();

  const id = $props.id();
  const written = (number: number): string =>
    number.toLocaleString(locale(), { useGrouping: false });
  // In two steps, so that a view which leaves the value alone doesn't wipe what is being typed.
  const saved = $derived(written(value));
  let typed = $derived(saved);
  let invalid = $state(false);

  async function save(): Promise<void> {
    const number = Number(typed.trim().replace(',', '.') || NaN);
    invalid = !(number >= min && number <= max) || (whole && !Number.isInteger(number));
    if (!invalid && !(await onchange(number))) typed = saved;
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input {id} inputmode="decimal" aria-invalid={invalid} bind:value={typed} onchange={save} />
  {#if invalid}
    <p class="problem" role="alert">
      {say(SETTINGS_WORDS).between(written(min), written(max), whole)}
    </p>
  {/if}
</div>

<style>
  input {
    max-width: 8rem;
  }
</style>
