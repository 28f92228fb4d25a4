<script lang="ts" generics="Value extends string">
  import { setting } from './setting.svelte';

  interface Props {
    label: string;
    /** The text for each value. */
    options: Record<Value, string>;
    value: Value;
    /** For a choice whose options say what it is. */
    hideLabel?: boolean;
    onchange: (value: Value) => Promise<boolean>;
  }

  let { label, options, value, hideLabel, onchange }: Props = $props();

  const id = $props.id();
  const chosen = setting(
    () => value,
    (next) => onchange(next),
  );
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  <select {id} bind:value={chosen.value}>
    {#each Object.entries(options) as [option, text] (option)}
      <option value={option}>{text}</option>
    {/each}
  </select>
</div>
