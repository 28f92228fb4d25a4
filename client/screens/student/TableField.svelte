<script lang="ts">
  import { ROOM_LIMITS } from '../../../shared/protocol/limits';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { value = $bindable(), required }: { value: number | null; required?: boolean } = $props();
</script>

<Loaded load={() => import('../../controls/NumberField.svelte')}>
  {#snippet children({ default: NumberField })}<NumberField
      label={say(STUDENT_WORDS).tableNumber}
      help={say(STUDENT_WORDS).tableNote}
      min={1}
      max={ROOM_LIMITS.tableNumber}
      optional={!required}
      bind:value
    />{/snippet}
</Loaded>
