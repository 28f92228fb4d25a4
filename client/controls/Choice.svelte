<script lang="ts" generics="Value extends string | number | boolean | null">
  import type { Save } from './setting.svelte';
  import { setting } from './setting.svelte';

  /** Either bind `value`, or give `onchange`. */
  interface Props {
    label: string;
    options: readonly Value[];
    nameOf?: (option: Value) => string;
    value: Value;
    /** A list that drops down under its label, in place of a row of buttons. */
    dropdown?: boolean;
    /** For a list whose options say what it is. */
    hideLabel?: boolean;
    onchange?: Save<Value>;
  }

  let {
    label,
    options,
    nameOf = String,
    value = $bindable(),
    dropdown = false,
    hideLabel = false,
    onchange = (next) => void (value = next),
  }: Props = $props();

  const id = $props.id();
  const chosen = setting(
    () => value,
    (next) => onchange(next),
  );
</script>

{#if dropdown}
  <div class="field">
    <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
    <select {id} bind:value={chosen.value}>
      {#each options as option (option)}
        <option value={option}>{nameOf(option)}</option>
      {/each}
    </select>
  </div>
{:else}
  <div class="row" role="group" aria-label={label}>
    {#each options as option (option)}
      <button
        type="button"
        class={['small', { primary: option === chosen.value }]}
        aria-pressed={option === chosen.value}
        onclick={() => (chosen.value = option)}
      >
        {nameOf(option)}
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 0.375rem;
  }
</style>
