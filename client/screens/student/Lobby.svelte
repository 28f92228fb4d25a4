<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { canRemember } from '../../lib/storage';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import Page from './Page.svelte';
  import TableChoice from './TableChoice.svelte';
  import Waiting from './Waiting.svelte';

  let { view, send }: { view: StudentView; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const hasTables = $derived(view.mayChooseTable || view.table !== undefined);
</script>

<Page title={words.lobby} subtitle="{view.name} · {words.room(view.code)}">
  <Waiting large={!hasTables}>
    <b>{words.hello(view.name)}</b>
    <p class="muted">{words.waitForStart}</p>
  </Waiting>
  {#if !canRemember('localStorage')}<p class="warning" role="status">{words.storageBlocked}</p>{/if}
  {#if hasTables}<section class="card stack"><TableChoice {view} {send} /></section>{/if}
</Page>
