<!-- A seat at a table, or a puzzle, with what a lecture adds: its clock and its pauses. -->
<script lang="ts">
  import type { PlayView, PuzzleView, StudentView } from '../../../shared/protocol';
  import Task from '../../components/task/Task.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import Attention from './Attention.svelte';
  import { whoAndWhere } from './captions';
  import type { Send } from './commands';
  import Nudge from './Nudge.svelte';
  import Page from './Page.svelte';
  import Standstill from './Standstill.svelte';

  interface Props {
    view: StudentView;
    task: PlayView | PuzzleView;
    online: boolean;
    send: Send;
  }

  let { view, task, online, send }: Props = $props();

  const words = $derived(say(STUDENT_WORDS));
  const { paused, heading } = $derived(view);
  const seat = $derived(task.kind === 'play' ? task.seat : undefined);
  const playing = $derived(seat?.up && !seat.bot);
  const waiting = $derived(seat?.inputs.find(({ offered }) => offered)?.serial);
  const myTurn = $derived(playing && !paused && waiting !== undefined);
  const clock = $derived(online && myTurn ? seat?.clock : undefined);
  const title = $derived.by(() => {
    if (task.kind === 'puzzle') return words.youAreTheNetwork;
    return seat ? words.youAre(`P${seat.id}`) : words.watching;
  });
</script>

<Page
  {title}
  subtitle={task.kind === 'puzzle' && heading ? say(heading.title) : whoAndWhere(view)}
  screen={[task.id, seat?.up, seat?.bot, paused].join()}
  flag={myTurn ? words.yourTurn : undefined}
  wide={task.kind === 'puzzle'}
>
  {#snippet notice()}<Nudge {clock} />{/snippet}

  <Standstill {view} />
  {#if seat?.botMoves && playing}
    <p class="warning" role="status">{words.botMoves(seat.botMoves)}</p>
  {/if}
  {#if clock && waiting !== undefined}
    {#key `${task.id}/${waiting}`}<Attention task={task.id} input={waiting} {clock} {send} />{/key}
  {/if}
  <Task
    {task}
    {send}
    {paused}
    story={view.story}
    savedAs="{view.code}.{view.name}.{task.id}"
    briefing={heading?.text && say(heading.text)}
  />
</Page>
