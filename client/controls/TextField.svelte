<script lang="ts">
  interface Props {
    label: string;
    value: string;
    help?: string;
    placeholder?: string;
  }

  let { label, value = $bindable(), help, placeholder }: Props = $props();

  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input {id} {placeholder} autocomplete="off" aria-describedby={help && `${id}-help`} bind:value />
  {#if help}<small id="{id}-help" class="muted">{help}</small>{/if}
</div>
