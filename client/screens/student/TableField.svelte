<script lang="ts">
  import { ROOM_LIMITS } from '../../../shared/protocol/limits';
  import NumberField from '../../controls/NumberField.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { value = $bindable(), required }: { value: number | null; required?: boolean } = $props();
</script>

<NumberField
  label={say(STUDENT_WORDS).tableNumber}
  help={say(STUDENT_WORDS).tableNote}
  min={1}
  max={ROOM_LIMITS.tableNumber}
  optional={!required}
  bind:value
/>
