<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { StudentTable, StudentView } from '../../../shared/protocol';
  import Seat from '../../components/play/Seat.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { recall, remember } from '../../lib/storage';
  import { STUDENT_WORDS } from '../../locales/student';
  import Attention from './Attention.svelte';
  import BotNotice from './BotNotice.svelte';
  import ChooseTable from './ChooseTable.svelte';
  import type { Send } from './commands';
  import { replyTo } from '../../lib/reply';
  import Nudge from './Nudge.svelte';
  import Page from './Page.svelte';

  interface Props {
    algorithm: Algorithm;
    view: StudentView;
    table: StudentTable;
    online: boolean;
    send: Send;
  }

  let { algorithm, view, table, online, send }: Props = $props();

  const words = $derived(say(STUDENT_WORDS));
  const { seat, scene, paused } = $derived(view);
  const { run, ending, lesson } = $derived(table);
  const playing = $derived(seat?.up && !seat.bot && !ending);
  const waiting = $derived(seat?.inputs.find(({ offered }) => offered)?.serial);
  const myTurn = $derived(playing && !paused && waiting !== undefined);
  const clock = $derived(online && myTurn ? seat?.clock : undefined);
  const title = $derived(seat ? words.youAre(`P${seat.id}`) : words.watching);
  const subtitle = $derived(
    [
      words.table(table.number),
      table.mainRun ? words.extra : say(algorithm.family.label),
      view.name,
    ].join(' · '),
  );

  let replayed = $state(recall<string>('sessionStorage', 'replayed'));
  const replaying = $derived(ending !== undefined && replayed === run);

  const screen = $derived([run, replaying, ending?.outcome, seat?.up, seat?.bot].join());

  /** Names the stage, so that taps repeated while offline give no more away. */
  function askForHint(input: number): ReturnType<Send> {
    const taken = seat?.help?.find((help) => help.input === input)?.hint?.stage ?? 0;
    return send({ type: 'hint', run, input, stage: taken + 1 });
  }

  function showReplay(shown: boolean): void {
    replayed = shown ? run : undefined;
    remember('sessionStorage', 'replayed', replayed);
  }

  // The table's extra run waits for this phone's replay.
  const toldReading = $derived(table.again?.reading);
  $effect(() => {
    if (online && toldReading === !replaying) void send({ type: 'reading', run, open: replaying });
  });
</script>

{#snippet pastime()}
  {#if !paused}
    {#await import('./Quiz.svelte') then { default: Quiz }}
      {const about = $derived(`${run}/${seat?.id}`)}
      {#key about}<Quiz {algorithm} {about} {send} />{/key}
    {:catch}<!-- The game goes on without it. -->{/await}
  {/if}
{/snippet}

<Page
  {title}
  {subtitle}
  {screen}
  flag={myTurn ? words.yourTurn : undefined}
  wide={replaying}
  back={replaying ? { label: words.closeReplay, close: () => showReplay(false) } : undefined}
>
  {#snippet notice()}
    <Nudge {clock} />
  {/snippet}

  {#if paused}<p class="paused" role="alert">{words.paused}</p>{/if}
  {#if view.hold && !paused}<p class="warning" role="status">{words.hold[view.hold]}</p>{/if}
  {#if seat?.botMoves && playing}
    <p class="warning" role="status">{words.botMoves(seat.botMoves)}</p>
  {/if}
  {#if clock && waiting !== undefined}
    {#key waiting}<Attention {run} input={waiting} {clock} {send} />{/key}
  {/if}

  {#key run}
    {#if replaying}
      <Loaded load={() => import('./Replay.svelte')}>
        {#snippet children({ default: Replay })}
          <Replay {algorithm} code={view.code} {table} you={seat?.id} {send} />
        {/snippet}
      </Loaded>
    {:else}
      {#if ending}
        <Loaded load={() => import('./Ending.svelte')}>
          {#snippet children({ default: Ending })}
            <Ending {view} {table} {ending} {send} {pastime} onreplay={() => showReplay(true)} />
          {/snippet}
        </Loaded>
      {:else if seat?.up && seat.bot}
        <BotNotice reason={seat.bot} {send} />
      {:else if seat?.up}
        <Seat
          {algorithm}
          {seat}
          {paused}
          fitted
          mode={table.mode}
          briefing={lesson?.briefing && say(lesson.briefing)}
          closedBook={table.closedBook}
          draftKey="{view.code}.{run}.{seat.id}"
          onmove={(input, answer) => send({ type: 'move', run, input, answer })}
          onhint={askForHint}
          loadHistory={() => replyTo(send({ type: 'history' }), 'history')}
        >
          {#snippet aside(input)}
            {#if table.secretRole}
              <Loaded load={() => import('./SecretRole.svelte')}>
                {#snippet children({ default: SecretRole })}
                  <SecretRole {algorithm} {table} {seat} {input} />
                {/snippet}
              </Loaded>
            {/if}
          {/snippet}
        </Seat>
      {:else}
        <Loaded load={() => import('./Onlooker.svelte')}>
          {#snippet children({ default: Onlooker })}
            <Onlooker {algorithm} {table} {scene} crashed={seat?.id} {send} {pastime} />
          {/snippet}
        </Loaded>
        {#if !seat && view.chosenTable !== undefined}
          <ChooseTable chosen={view.chosenTable} {send} />
        {/if}
      {/if}
    {/if}
  {/key}
</Page>

<style>
  .paused {
    padding: 0.4rem;
    border-radius: var(--radius);
    background: var(--attention);
    font-weight: 700;
    text-align: center;
  }
</style>
