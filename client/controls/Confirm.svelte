<script lang="ts">
  import { say } from '../lib/language.svelte';
  import { CONTROL_WORDS } from '../locales/controls';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    consequence: string;
    action: string;
    onconfirm: () => Promise<boolean>;
    onclose: () => void;
  }

  let { title, consequence, action, onconfirm, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{consequence}</p>
  <div class="row">
    <button class="danger" onclick={async () => (await onconfirm()) && onclose()}>{action}</button>
    <button onclick={onclose}>{say(CONTROL_WORDS).cancel}</button>
  </div>
</Dialog>
