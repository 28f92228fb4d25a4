<script lang="ts">
  interface Props {
    label: string;
    accept: string;
    small?: boolean;
    onpick: (file: File) => unknown;
  }

  let { label, accept, small = false, onpick }: Props = $props();

  let picker: HTMLInputElement;

  function picked(): void {
    const file = picker.files?.[0];
    // Or picking the same file again, once mended, would not count as a change.
    picker.value = '';
    if (file) onpick(file);
  }
</script>

<button type="button" class={{ small }} onclick={() => picker.click()}>{label}</button>
<input type="file" {accept} hidden onchange={picked} bind:this={picker} />
