<script lang="ts">
  import type { Settings, TeacherView } from '../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../shared/protocol';
  import NumberField from '../../controls/NumberField.svelte';
  import Panel from '../../controls/Panel.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { say } from '../../lib/language.svelte';
  import { SETTINGS_WORDS } from '../../locales/console-settings';
  import { SETUP_WORDS } from '../../locales/console-setup';
  import DeleteRoom from './DeleteRoom.svelte';
  import Expiry from './Expiry.svelte';
  import LinkField from './LinkField.svelte';
  import type { RoomActions } from './room-actions';
  import ShareRoom from './ShareRoom.svelte';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(SETTINGS_WORDS));
  const { settings } = $derived(view);
  /** What switching the clock on again goes back to. */
  let lastIdleSeconds = 45;

  function change(changes: Partial<Settings>): Promise<boolean> {
    return room.send({ type: 'settings', settings: changes });
  }

  function switchClock(on: boolean): Promise<boolean> {
    lastIdleSeconds = settings.idleSeconds ?? lastIdleSeconds;
    return change({ idleSeconds: on ? lastIdleSeconds : null });
  }
</script>

<div class="columns">
  <div class="stack">
    <Panel title={words.pace}>
      <Switch
        label={words.clock}
        help={words.clockHelp}
        on={settings.idleSeconds !== null}
        onchange={switchClock}
      />
      {#if settings.idleSeconds !== null}
        <NumberField
          label={words.idleSeconds}
          value={settings.idleSeconds}
          min={ROOM_LIMITS.minIdleSeconds}
          max={ROOM_LIMITS.maxIdleSeconds}
          onchange={(idleSeconds) => change({ idleSeconds })}
        />
      {/if}
      <NumberField
        label={words.botPace}
        value={settings.botPaceMs / 1000}
        decimal
        max={ROOM_LIMITS.maxBotPaceMs / 1000}
        onchange={(seconds) => change({ botPaceMs: Math.round(seconds * 1000) })}
      />
      <Switch
        label={words.selfPaced}
        help={words.selfPacedHelp}
        on={settings.selfPaced}
        onchange={(selfPaced) => change({ selfPaced })}
      />
    </Panel>

    <Panel title={words.joining}>
      <Switch
        label={words.askStudentNumber}
        help={words.studentNumberHelp}
        on={settings.askStudentNumber}
        onchange={(askStudentNumber) => change({ askStudentNumber })}
      />
      <Switch
        label={words.showNames}
        on={settings.showNames}
        onchange={(showNames) => change({ showNames })}
      />
      <Switch
        label={say(SETUP_WORDS).lock}
        on={settings.locked}
        onchange={(locked) => change({ locked })}
      />
    </Panel>
  </div>
  <Panel title={words.thisRoom}>
    <p>{words.secret}</p>
    <LinkField label={words.projectorLink} url={view.projectorUrl} />
    <ShareRoom {view} {room} />
    <Expiry at={view.expiresAt} />
    <DeleteRoom code={view.code} {room} />
  </Panel>
</div>
