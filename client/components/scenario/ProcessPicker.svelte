<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import Choice from '../../controls/Choice.svelte';

  interface Props {
    label: string;
    ids: ProcessId[];
    value: ProcessId;
    onchange: (id: ProcessId) => void;
  }

  let { label, ids, value, onchange }: Props = $props();

  // A file may name a link that the lists would not offer.
  const options = $derived(ids.includes(value) ? ids : [...ids, value]);
</script>

<Choice dropdown {label} {options} nameOf={(id) => `P${id}`} {value} {onchange} />
