<!-- The assistant's link, and a copy for another class. -->
<script lang="ts">
  import type { TeacherView } from '../../../shared/protocol';
  import HomeworkButton from '../../components/homework/HomeworkButton.svelte';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { say } from '../../lib/language.svelte';
  import { SETTINGS_WORDS } from '../../locales/console-settings';
  import LinkField from './LinkField.svelte';
  import { requestForCopy, setUpCopy } from './room-copy';

  let { view }: { view: TeacherView } = $props();

  const words = $derived(say(SETTINGS_WORDS));
</script>

<LinkField label={words.assistantLink} url={view.assistantUrl} help={words.assistantHelp} />
<div class="field">
  <div class="row">
    {#if view.homework}
      <HomeworkButton label={words.copyRoom} course={view.lecture.course} like={view.homework} />
    {:else}
      <HostButton
        secondary
        label={words.copyRoom}
        request={requestForCopy(view)}
        onhosted={(links) => setUpCopy(links, view)}
      />
    {/if}
  </div>
  <small class="muted">{words.copyHelp}</small>
</div>
