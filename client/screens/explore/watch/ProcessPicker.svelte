<script lang="ts">
  import type { ProcessId } from '../../../../shared/model/message';

  interface Props {
    label: string;
    ids: ProcessId[];
    value: ProcessId;
    onchange: (id: ProcessId) => void;
  }

  let { label, ids, value, onchange }: Props = $props();
</script>

<select
  aria-label={label}
  {value}
  onchange={(event) => onchange(Number(event.currentTarget.value))}
>
  {#each ids as id (id)}<option value={id}>P{id}</option>{/each}
</select>
