<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { HomeworkConsole, TeacherView } from '../../../../shared/protocol';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import Tabs from '../../../controls/Tabs.svelte';
  import { say } from '../../../lib/language.svelte';
  import { CONSOLE_WORDS } from '../../../locales/console';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import Gradebook from '../results/Gradebook.svelte';
  import RoundScores from '../results/RoundScores.svelte';
  import type { RoomActions } from '../room-actions';
  import Claims from './Claims.svelte';
  import Progress from './Progress.svelte';
  import Slips from './Slips.svelte';
  import Terms from './Terms.svelte';

  interface Props {
    view: TeacherView;
    homework: HomeworkConsole;
    room: RoomActions;
  }

  let { view, homework, room }: Props = $props();

  const TABS = ['homework', 'students', 'slips', 'results'] as const;
  /** A class's results are too large to fetch again with every move. */
  const REFRESH_MS = 4_000;

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const resultWords = $derived(say(RESULTS_WORDS));
  let tab = $state<(typeof TABS)[number]>(
    untrack(() => (view.students.length > 0 ? 'students' : 'homework')),
  );
  const listed = $derived(
    view.students.map(({ id, name, studentNumber }) => [id, name, studentNumber]).join(),
  );
  const current = $derived(`${homework.changes}/${listed}/${view.rounds.map((r) => r.counted)}`);
  let version = $state(untrack(() => current));

  /** What the teacher does shows at once. */
  const acting: RoomActions = untrack(() => ({
    ...room,
    async send(command) {
      const worked = await room.send(command);
      version = `${current}/${JSON.stringify(command)}`;
      return worked;
    },
  }));

  onMount(() => {
    const timer = setInterval(() => (version = current), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<Tabs
  label={say(CONSOLE_WORDS).sections}
  tabs={TABS}
  nameOf={(each) => words.tabs[each] + (each === 'students' ? ` (${view.students.length})` : '')}
  bind:current={tab}
>
  {#if tab === 'homework'}
    <Terms {view} {homework} room={acting} />
  {:else if tab === 'slips'}
    <Slips {view} {homework} {room} />
  {:else}
    <Loaded load={room.loadResults} {version}>
      {#snippet children(results)}
        <Claims claims={homework.claims} {results} room={acting} />
        {#if tab === 'students'}
          <Progress {view} {homework} {results} room={acting} />
        {:else}
          {const late = $derived(results.filter((result) => result.homework?.late).length)}
          {#if late > 0}<p class="warning">{words.lateCounts(late)}</p>{/if}
          <Gradebook {room} version={listed} />
          <Panel title={resultWords.byRound}>
            <p class="muted">{words.marking}</p>
            <RoundScores
              rounds={view.rounds}
              records={results.flatMap(({ rounds }) => rounds)}
              oncount={(round, counted) => acting.send({ type: 'count-round', round, counted })}
            />
            <small class="muted">{resultWords.roundsHelp}</small>
          </Panel>
          <div class="row">
            <button onclick={() => room.downloadCsv('students')}>{resultWords.studentsCsv}</button>
            <button onclick={() => room.downloadCsv('moves')}>{resultWords.movesCsv}</button>
          </div>
        {/if}
      {/snippet}
    </Loaded>
  {/if}
</Tabs>
