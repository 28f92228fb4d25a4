<script lang="ts">
  import type { StudentEntry } from '../../../../shared/protocol';
  import QrCode from '../../../components/room/QrCode.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import CopyField from '../../../controls/CopyField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { randomToken } from '../../../lib/token';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import type { RoomActions } from '../room-actions';

  interface Props {
    student: StudentEntry;
    joinUrl: string;
    room: RoomActions;
  }

  let { student, joinUrl, room }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  /** It is made before the teacher confirms, so that a double click gives one link. */
  let offered = $state<string>();
  let given = $state<string>();

  async function relink(token: string): Promise<boolean> {
    const worked = await room.send({ type: 'relink', student: student.id, token });
    if (worked) given = token;
    return worked;
  }
</script>

<div><button onclick={() => (offered = randomToken())}>{words.newLink}</button></div>
{#if given}
  {const link = $derived(`${joinUrl}#${given}`)}
  <CopyField label={words.link(student.name)} value={link} />
  <small class="muted">{words.linkHelp}</small>
  <div class="code"><QrCode {link} label={words.link(student.name)} /></div>
{/if}

{#if offered}
  {const token = $derived(offered)}
  <Confirm
    title={words.newLink}
    consequence={words.newLinkHelp(student.name)}
    action={words.newLink}
    onconfirm={() => relink(token)}
    onclose={() => (offered = undefined)}
  />
{/if}

<style>
  .code {
    width: 10rem;
  }
</style>
