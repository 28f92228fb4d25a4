<!-- The assistant's link, and a copy for another class. -->
<script lang="ts">
  import type { TeacherView } from '../../../shared/protocol';
  import HomeworkButton from '../../components/homework/HomeworkButton.svelte';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { pageAction } from '../../controls/action.svelte';
  import Confirm from '../../controls/Confirm.svelte';
  import { say } from '../../lib/language.svelte';
  import { consoleLink } from '../../lib/rooms';
  import { SETTINGS_WORDS } from '../../locales/console-settings';
  import LinkField from './LinkField.svelte';
  import type { RoomActions } from './room-actions';
  import { requestForCopy, setUpCopy } from './room-copy';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(SETTINGS_WORDS));
  /** The view has a new link only once the console has connected again. */
  let replaced = $state.raw<{ old: string; assistantUrl: string }>();
  const { assistantUrl } = $derived(replaced?.old === view.assistantUrl ? replaced : view);
  let asking = $state(false);

  function replaceLink(): Promise<boolean> {
    return pageAction.run(async () => {
      const old = view.assistantUrl;
      const response = await room.request('assistant-link', { method: 'POST' });
      replaced = { old, ...((await response.json()) as { assistantUrl: string }) };
    }, 'assistant-link');
  }
</script>

<LinkField label={words.assistantLink} url={assistantUrl} help={words.assistantHelp} />
{#if !consoleLink()?.isAssistant}
  <div class="row">
    <button class="small" onclick={() => (asking = true)}>{words.replaceLink}</button>
    <small role="status">{replaced ? words.linkReplaced : ''}</small>
  </div>
{/if}
{#if asking}
  <Confirm
    title={words.replaceLink}
    consequence={words.replaceHelp}
    action={words.replace}
    onconfirm={replaceLink}
    onclose={() => (asking = false)}
  />
{/if}
<div class="field">
  <div class="row">
    {#if view.delivery.kind === 'homework'}
      <HomeworkButton label={words.copyRoom} course={view.course} like={view.delivery} />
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
