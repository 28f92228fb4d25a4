<script lang="ts">
  import type { Save } from './setting.svelte';
  import { setting } from './setting.svelte';

  interface Props {
    label: string;
    help?: string;
    on: boolean;
    onchange: Save<boolean>;
  }

  let { label, help, on, onchange }: Props = $props();

  const id = $props.id();
  const checked = setting(
    () => on,
    (value) => onchange(value),
  );
</script>

<div class="check">
  <input
    {id}
    type="checkbox"
    aria-describedby={help && `${id}-help`}
    bind:checked={checked.value}
  />
  <div>
    <label for={id}>{label}</label>
    {#if help}<small id="{id}-help" class="muted">{help}</small>{/if}
  </div>
</div>

<style>
  small {
    display: block;
  }
</style>
