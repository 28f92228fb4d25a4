<script lang="ts">
  import type { Figure, RosterReport } from '../../../../shared/gradebook/gradebook';
  import { FIGURES } from '../../../../shared/gradebook/gradebook';
  import { Action } from '../../../controls/action.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import Few from '../../../controls/Few.svelte';
  import FileButton from '../../../controls/FileButton.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import Problem from '../../../controls/Problem.svelte';
  import { say } from '../../../lib/language.svelte';
  import { GRADEBOOK_WORDS } from '../../../locales/gradebook';
  import type { RoomActions } from '../room-actions';

  /** `version` changes when the students or their numbers may have. */
  let { room, version }: { room: RoomActions; version: string } = $props();

  const words = $derived(say(GRADEBOOK_WORDS));
  const action = new Action();
  let changes = $state(0);
  let figure = $state<Figure>('score');

  async function loadReport(): Promise<RosterReport | null> {
    return (await room.request('roster')).json();
  }

  function change(method: string, query = '', body?: File): Promise<boolean> {
    return action.run(async () => {
      await room.request(`roster${query}`, { method, body });
      changes += 1;
    }, method + query);
  }
</script>

<Panel title={words.title}>
  <Loaded load={loadReport} version="{version}/{changes}">
    {#snippet children(report)}
      {#if report}
        <Choice
          dropdown
          label={words.column}
          options={report.columns}
          value={report.columns[report.column] ?? ''}
          onchange={(heading) => change('PATCH', `?column=${encodeURIComponent(heading)}`)}
        />
        <p role="status">{words.matched(report.matched, report.listed)}</p>
        {#if report.unmatched.length > 0}
          <p class="warning">{words.unmatched}</p>
          <Few items={report.unmatched} first={8}>
            {#snippet children(students)}
              <ul>
                {#each students as { name, studentNumber, why }, index (index)}
                  <li>
                    <bdi>{name}</bdi> <bdi>{studentNumber}</bdi>
                    <span class="muted">· {words.why[why]}</span>
                  </li>
                {/each}
              </ul>
            {/snippet}
          </Few>
        {/if}
        <Choice
          label={words.figure}
          options={Object.keys(FIGURES) as Figure[]}
          nameOf={(name) => words.figures[name]}
          bind:value={figure}
        />
        <small class="muted">{words.score}</small>
      {:else}
        <p class="muted">{words.help}</p>
      {/if}
      <div class="row">
        <button
          class={{ primary: report }}
          onclick={() => room.downloadCsv('gradebook', `&mark=${figure}`)}
        >
          {words.download}
        </button>
        <FileButton
          label={report ? words.replace : words.upload}
          accept=".csv,.txt,.tsv"
          onpick={(file) => change('PUT', '', file)}
        />
        {#if report}<button class="quiet" onclick={() => change('DELETE')}>
            {words.remove}
          </button>{/if}
      </div>
    {/snippet}
  </Loaded>
  <Problem failure={action.failure} />
</Panel>

<style>
  ul {
    margin: 0;
  }
</style>
