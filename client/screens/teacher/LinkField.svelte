<script lang="ts">
  let { label, url, help }: { label: string; url: string; help?: string } = $props();

  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    readonly
    value={url}
    aria-describedby={help && `${id}-help`}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#if help}<small id="{id}-help" class="muted">{help}</small>{/if}
</div>
