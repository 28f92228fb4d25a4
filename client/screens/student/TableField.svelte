<script lang="ts">
  import { ROOM_LIMITS } from '../../../shared/protocol/limits';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { value = $bindable(), required }: { value: number | null; required?: boolean } = $props();

  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{say(STUDENT_WORDS).tableNumber}</label>
  <input
    {id}
    type="number"
    inputmode="numeric"
    min="1"
    max={ROOM_LIMITS.tableNumber}
    {required}
    aria-describedby="{id}-note"
    bind:value
  />
  <small id="{id}-note" class="muted">{say(STUDENT_WORDS).tableNote}</small>
</div>
