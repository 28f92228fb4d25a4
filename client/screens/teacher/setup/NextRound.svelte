<!-- The course, and the round of it that comes next. -->
<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { detailsOf } from '../../../../shared/teaching/rounds/election/details';
  import RuleCard from '../../../components/play/RuleCard.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import CourseButton from '../course/CourseButton.svelte';
  import type { RoomActions } from '../room-actions';
  import type { LectureView } from '../views';
  import { isAnyPlaying } from '../views';
  import CourseRounds from './CourseRounds.svelte';
  import Seating from './Seating.svelte';

  let { view, room, onstarted }: { view: LectureView; room: RoomActions; onstarted(): void } =
    $props();

  const words = $derived(say(SETUP_WORDS));
  const { course } = $derived(view);
  const { upcoming, presses } = $derived(view.delivery.place);
  const round = $derived(course.rounds[upcoming]);
  const present = $derived(view.students.filter(({ connected }) => connected).length);
  let dialog = $state<'round' | 'rules' | 'interrupt'>();
  const onclose = (): void => (dialog = undefined);

  async function start(): Promise<boolean> {
    const hasStarted = await room.send({ type: 'start', after: presses, round: upcoming });
    if (hasStarted) onstarted();
    return hasStarted;
  }
</script>

<Panel title={words.rounds}>
  <CourseRounds rounds={course.rounds} {upcoming} {room}>
    {#if round?.kind === 'election'}
      <Seating {round} settings={view.settings} {present} {room} />
    {/if}
    <div class="row">
      <button
        class="small"
        onclick={() => (isAnyPlaying(view.delivery) ? (dialog = 'interrupt') : start())}
      >
        {words.start}
      </button>
      <button class="small" onclick={() => (dialog = 'round')}>{words.changeRound}</button>
      {#if round?.kind === 'election'}
        <button class="small quiet" onclick={() => (dialog = 'rules')}>{words.seeRules}</button>
      {/if}
    </div>
  </CourseRounds>
  {#if !round}<p class="muted">{words.allPlayed}</p>{/if}
  <div class="row">
    {#if !round}
      <button class="small" onclick={() => (dialog = 'round')}>{words.addRound}</button>
    {/if}
    <CourseButton {view} {upcoming} send={room.send} />
  </div>
</Panel>

{#if dialog === 'round'}
  <Dialog title={round ? words.changeRound : words.addRound} width="60rem" {onclose}>
    <Loaded load={() => import('./RoundForm.svelte')}>
      {#snippet children({ default: RoundForm })}<RoundForm {view} {room} {onclose} />{/snippet}
    </Loaded>
  </Dialog>
{:else if dialog === 'rules' && round?.kind === 'election'}
  <Dialog title={words.rules} width="40rem" {onclose}>
    <RuleCard algorithm={algorithmNamed(detailsOf(round).algorithm)} />
  </Dialog>
{:else if dialog === 'interrupt'}
  <Confirm
    title={words.stillPlaying}
    consequence={words.stillPlayingHelp}
    action={words.startAnyway}
    onconfirm={start}
    {onclose}
  />
{/if}
