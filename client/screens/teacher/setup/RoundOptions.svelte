<!-- What the upcoming round plays, and a way to start it at once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MODES } from '../../../../shared/model/run-file';
  import type { Plan, TeacherView } from '../../../../shared/protocol';
  import { canHaveTraitor } from '../../../../shared/teaching/course/consistency';
  import LessonPicker from '../../../components/scenario/LessonPicker.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import { setting } from '../../../controls/setting.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import { LECTURE_WORDS } from '../../../locales/lecture';
  import { PLAN_WORDS } from '../../../locales/plan';
  import { TRAITOR_WORDS } from '../../../locales/traitor';
  import type { RoomActions } from '../room-actions';
  import ScenarioDialog from './ScenarioDialog.svelte';

  interface Props {
    view: TeacherView;
    room: RoomActions;
    /** Goes just above Start. */
    children?: Snippet;
  }

  let { view, room, children }: Props = $props();

  const words = $derived(say(SETUP_WORDS));
  const planning = $derived(say(PLAN_WORDS));
  const lecture = $derived(say(LECTURE_WORDS));
  const { round, predicted } = $derived(view);
  const plan = setting(
    () => view.plan,
    (chosen) => room.send({ type: 'plan', plan: chosen }),
  );
  let dialog = $state<'scenario' | 'interrupt'>();

  function change(
    changes: Pick<Partial<Plan>, 'vary' | 'closedBook' | 'traitor' | 'mode'>,
  ): Promise<boolean> {
    return room.send({ type: 'plan', plan: { ...plan.value, ...changes } });
  }

  function start(): Promise<boolean> {
    return room.send({ type: 'start', after: round?.number ?? 0 });
  }
</script>

<LessonPicker
  plan={plan.value}
  own={view.ownScenario}
  onchange={(chosen) => (plan.value = chosen)}
/>

{#if plan.value.lesson || plan.value.scenario}
  <fieldset aria-describedby="mode-help" disabled={plan.value.traitor}>
    <legend>{planning.mode}</legend>
    {#each MODES as mode (mode)}
      <label class="check">
        <input
          type="radio"
          name="mode"
          checked={plan.value.mode === mode}
          onchange={() => (plan.value = { ...plan.value, mode })}
        />
        {planning.modes[mode]}
      </label>
    {/each}
    <small id="mode-help" class="muted">{planning.modeHelp[plan.value.mode]}</small>
  </fieldset>
  <div>
    <Switch label={lecture.vary} on={!!plan.value.vary} onchange={(vary) => change({ vary })} />
    <Switch
      label={lecture.closeBook}
      on={!!plan.value.closedBook}
      onchange={(closedBook) => change({ closedBook })}
    />
    {#if canHaveTraitor(plan.value)}
      <Switch
        label={say(TRAITOR_WORDS).option}
        on={!!plan.value.traitor}
        onchange={(traitor) => change({ traitor, mode: 'consequences' })}
      />
    {/if}
    <Switch
      label={words.predictions}
      help={predicted === null
        ? undefined
        : say(PROGRESS_WORDS).predicted(predicted, view.students.length)}
      on={predicted !== null}
      onchange={(open) => room.send({ type: 'ask-predictions', open })}
    />
  </div>
{/if}

{@render children?.()}

<button
  class="primary start"
  onclick={() => (round && !round.over ? (dialog = 'interrupt') : start())}
>
  {words.start}
</button>
<button class="small quiet" onclick={() => (dialog = 'scenario')}>
  {plan.value.scenario ? words.editScenario : words.makeScenario}
</button>

{#if dialog === 'scenario'}
  <ScenarioDialog {view} {room} onclose={() => (dialog = undefined)} />
{:else if dialog === 'interrupt'}
  <Confirm
    title={words.stillPlaying}
    consequence={words.stillPlayingHelp}
    action={words.startAnyway}
    onconfirm={start}
    onclose={() => (dialog = undefined)}
  />
{/if}

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1.5rem;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.25rem;
    font-weight: 600;
  }

  fieldset small {
    width: 100%;
  }

  .start {
    font-size: 1.15rem;
  }
</style>
