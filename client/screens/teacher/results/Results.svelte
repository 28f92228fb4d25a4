<!-- The Results tab of a lecture's console and of homework's. -->
<script lang="ts">
  import type { SlipCount, TeacherView } from '../../../../shared/protocol';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import type { RoomActions } from '../room-actions';
  import Gradebook from './gradebook/Gradebook.svelte';
  import { loadResults } from './load-results';
  import Replies from './Replies.svelte';
  import RoundScores from './RoundScores.svelte';
  import RuleScores from './RuleScores.svelte';
  import StudentScores from './StudentScores.svelte';
  import TeachAgain from './TeachAgain.svelte';
  import { resultsVersion } from '../results-version.svelte';

  interface Props {
    view: TeacherView;
    room: RoomActions;
    onexample?: (example: SlipCount['example']) => void;
  }

  let { view, room, onexample }: Props = $props();

  const words = $derived(say(RESULTS_WORDS));
  const version = resultsVersion(() => view);
</script>

<div class="row">
  <button onclick={() => room.downloadCsv('students')}>{words.studentsCsv}</button>
  <button onclick={() => room.downloadCsv('moves')}>{words.movesCsv}</button>
  <button onclick={() => room.downloadCsv('replies')}>{words.repliesCsv}</button>
</div>

{#if view.rounds.length > 0}
  <Loaded load={() => room.ask({ type: 'findings' })} version={version()}>
    {#snippet children({ findings })}
      <div class="columns">
        <TeachAgain things={findings?.teachAgain ?? []} {onexample} />
        {#if findings?.questions.length}
          <Replies questions={findings.questions} rounds={view.rounds} />
        {/if}
      </div>
    {/snippet}
  </Loaded>
{/if}

<Gradebook {view} {room} version={version()} />

<Loaded load={() => loadResults(room)} version={version()}>
  {#snippet children(results)}
    {const workers = $derived(results.filter(({ worked }) => worked))}
    {const rules = $derived(workers.flatMap((result) => result.rules))}
    {#if workers.length === 0}
      <p class="muted">{words.nothingYet}</p>
    {:else}
      <Panel title={words.byRound}>
        <p class="muted">{view.delivery.kind === 'homework' ? words.homeworkHelp : words.help}</p>
        <RoundScores
          {view}
          records={workers.flatMap(({ rounds }) => rounds)}
          oncount={(round, counted) => room.send({ type: 'count-round', round, counted })}
        />
        <small class="muted">{words.roundsHelp}</small>
      </Panel>
      {#if rules.length > 0}<Panel title={words.byRule}><RuleScores records={rules} /></Panel>{/if}
      <StudentScores {view} {results} />
    {/if}
  {/snippet}
</Loaded>
