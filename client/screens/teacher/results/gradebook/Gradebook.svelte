<script lang="ts">
  import type { RosterReport } from '../../../../../shared/gradebook/report';
  import type { TeacherView } from '../../../../../shared/protocol';
  import { Action } from '../../../../controls/action.svelte';
  import Choice from '../../../../controls/Choice.svelte';
  import FileButton from '../../../../controls/FileButton.svelte';
  import Loaded from '../../../../controls/Loaded.svelte';
  import Panel from '../../../../controls/Panel.svelte';
  import Problem from '../../../../controls/Problem.svelte';
  import { say } from '../../../../lib/language.svelte';
  import { GRADEBOOK_WORDS } from '../../../../locales/gradebook';
  import type { RoomActions } from '../../room-actions';
  import Download from './Download.svelte';
  import LeftOut from './LeftOut.svelte';
  import Pairs from './Pairs.svelte';
  import RosterPreview from './RosterPreview.svelte';

  /** `version` changes when the students, their numbers or their marks may have. */
  let { view, room, version }: { view: TeacherView; room: RoomActions; version: string } = $props();

  const words = $derived(say(GRADEBOOK_WORDS));
  const isHomework = $derived(view.delivery.kind === 'homework');
  const action = new Action();
  let changes = $state(0);
  let picked = $state.raw<File>();

  /** For what mends a match, which must show at once. */
  const mending: RoomActions = $derived({
    ...room,
    send: (command) => room.send(command).finally(() => changes++),
  });

  async function loadReport(): Promise<RosterReport | null> {
    return (await room.request('roster')).json();
  }

  function change(method: string, query = ''): Promise<boolean> {
    return action.run(async () => {
      await room.request(`roster${query}`, { method });
      changes += 1;
    }, method + query);
  }
</script>

<Panel title={words.title}>
  <Loaded load={loadReport} version="{version}/{changes}">
    {#snippet children(report)}
      {#if report}
        {#if !isHomework && !view.settings.askStudentNumber}
          <div class="row">
            <p class="warning">{words.noNumbers}</p>
            <button
              onclick={() => room.send({ type: 'settings', settings: { askStudentNumber: true } })}
            >
              {words.askNumbers}
            </button>
          </div>
        {/if}
        <div class="columns">
          <div class="stack">
            <Choice
              dropdown
              label={words.column}
              options={[...new Set(report.columns)]}
              value={report.columns[report.column] ?? ''}
              onchange={(heading) => change('PATCH', `?column=${encodeURIComponent(heading)}`)}
            />
            <p role="status">{words.matched(report.matched, report.listed)}</p>
            <LeftOut students={report.unmatched} room={mending} />
            <Pairs {report} room={mending} />
          </div>
          <Download {report} {isHomework} {room} />
        </div>
      {:else}
        <p class="muted">{words.help}</p>
      {/if}
      <div class="row">
        <FileButton
          label={report ? words.replace : words.upload}
          accept=".ods,.xlsx,.xls,.csv,.txt,.tsv"
          onpick={(file) => (picked = file)}
        />
        {#if report}
          <button class="quiet" onclick={() => change('DELETE')}>{words.remove}</button>
        {:else}
          <button onclick={() => room.downloadCsv('gradebook')}>{words.download}</button>
        {/if}
      </div>
    {/snippet}
  </Loaded>
  <Problem failure={action.failure} />
</Panel>

{#if picked}
  <RosterPreview
    file={picked}
    {room}
    onstored={() => changes++}
    onclose={() => (picked = undefined)}
  />
{/if}

<style>
  div.columns {
    column-gap: 1.5rem;
  }
</style>
