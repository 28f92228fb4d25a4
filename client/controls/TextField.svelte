<script lang="ts">
  interface Props {
    label: string;
    value: string;
    help?: string;
    placeholder?: string;
    multiline?: boolean;
  }

  let { label, value = $bindable(), help, placeholder, multiline = false }: Props = $props();

  const id = $props.id();
  const helpId = $derived(help && `${id}-help`);
</script>

<div class="field">
  <label for={id}>{label}</label>
  {#if multiline}
    <textarea {id} {placeholder} dir="auto" rows="2" aria-describedby={helpId} bind:value
    ></textarea>
  {:else}
    <input {id} {placeholder} dir="auto" autocomplete="off" aria-describedby={helpId} bind:value />
  {/if}
  {#if help}<small id={helpId} class="muted">{help}</small>{/if}
</div>

<style>
  textarea {
    field-sizing: content;
    width: 100%;
    min-height: 3.75rem;
    max-height: 16rem;
    font-weight: 400;
    resize: vertical;
  }
</style>
