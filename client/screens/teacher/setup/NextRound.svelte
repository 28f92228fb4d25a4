<script lang="ts">
  import { MODES } from '../../../../shared/model/run-file';
  import type { TeacherView } from '../../../../shared/protocol';
  import { COMFORTABLE_MOVES } from '../../../../shared/protocol';
  import RuleCard from '../../../components/play/RuleCard.svelte';
  import LessonPicker from '../../../components/scenario/LessonPicker.svelte';
  import { algorithmOf } from '../../../components/scenario/plans';
  import Confirm from '../../../controls/Confirm.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { setting } from '../../../controls/setting.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import { HALL_WORDS } from '../../../locales/hall';
  import { PLAN_WORDS } from '../../../locales/plan';
  import type { RoomActions } from '../room-actions';
  import ScenarioDialog from './ScenarioDialog.svelte';
  import Seating from './Seating.svelte';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(SETUP_WORDS));
  const planning = $derived(say(PLAN_WORDS));
  const hall = $derived(say(HALL_WORDS));
  const { estimate, round, predicted } = $derived(view);
  const movesEach = $derived(Math.round(estimate.movesPerStudent));
  const lastRound = $derived(round?.number ?? 0);
  const plan = setting(
    () => view.plan,
    (chosen) => room.send({ type: 'plan', plan: chosen }),
  );
  let dialog = $state<'rules' | 'scenario' | 'interrupt'>();

  function start(): Promise<boolean> {
    return room.send({ type: 'start', after: lastRound });
  }
</script>

<Panel title={hall.round(lastRound + 1)}>
  <LessonPicker
    plan={plan.value}
    own={view.ownScenario}
    onchange={(chosen) => (plan.value = chosen)}
  />

  {#if 'puzzle' in plan.value}
    <p class="muted">{words.eachPlaysPuzzle}</p>
  {:else}
    <fieldset aria-describedby="mode-help">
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

    <Seating plan={plan.value} settings={view.settings} joined={view.students.length} {room} />

    <Switch
      label={words.predictions}
      help={predicted === null ? undefined : hall.predicted(predicted, view.students.length)}
      on={predicted !== null}
      onchange={(open) => room.send({ type: 'ask-predictions', open })}
    />

    <p class="estimate">
      <b>{words.tablesOf(estimate.tables, estimate.seats)}</b>
      · {words.moves(estimate.moves)}{movesEach > 0 ? `, ${words.movesEach(movesEach)}` : ''}
      · {words.minutes(Math.max(1, Math.round(estimate.minutes)))}
    </p>
    {#if estimate.tooLong}<p class="warning" role="alert">
        {words.tooLong(COMFORTABLE_MOVES)}
      </p>{/if}
    {#if estimate.watchers > 0}<p class="muted">{words.watchers(estimate.watchers)}</p>{/if}
  {/if}

  <button
    class="primary start"
    onclick={() => (round && !round.over ? (dialog = 'interrupt') : start())}
  >
    {words.start}
  </button>
  <div class="row more">
    <button class="small quiet" onclick={() => (dialog = 'rules')}>{words.seeRules}</button>
    <button class="small quiet" onclick={() => (dialog = 'scenario')}>
      {plan.value.scenario ? words.editScenario : words.makeScenario}
    </button>
  </div>
</Panel>

{#if dialog === 'rules'}
  <Dialog title={words.rules} width="40rem" onclose={() => (dialog = undefined)}>
    <RuleCard algorithm={algorithmOf(plan.value)} />
  </Dialog>
{:else if dialog === 'scenario'}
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

  .estimate {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.875rem;
  }

  .more {
    row-gap: 0;
    justify-content: center;
  }

  .start {
    font-size: 1.15rem;
  }
</style>
