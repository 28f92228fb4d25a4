<script lang="ts">
  import { untrack } from 'svelte';
  import DeadlineField from '../../../components/homework/DeadlineField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../../locales/controls';

  interface Props {
    label: string;
    action: string;
    initial: number;
    onset(due: number): Promise<boolean>;
  }

  let { label, action, initial, onset }: Props = $props();

  let due = $state<number | null>(untrack(() => initial));
  let saved = $state<number>();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const wanted = due;
    if (wanted !== null && (await onset(wanted))) saved = wanted;
  }
</script>

<form class="stack" onsubmit={submit}>
  <DeadlineField {label} bind:due />
  <div class="row">
    <button>{action}</button>
    <b role="status">{saved === due && saved === initial ? say(CONTROL_WORDS).done : ''}</b>
  </div>
</form>
