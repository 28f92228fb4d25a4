<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { RESULT_WORDS } from '../../locales/student/result';
  import { whoAndWhere } from './captions';
  import type { Send } from './commands';
  import Page from './Page.svelte';
  import TakeHome from './TakeHome.svelte';

  let { view, send }: { view: StudentView; send: Send } = $props();
</script>

<Page title={say(RESULT_WORDS).takeHome} subtitle={whoAndWhere(view)}>
  <TakeHome {view} {send} />
</Page>
