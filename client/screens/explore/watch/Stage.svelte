<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { ProcessId } from '../../../../shared/model/message';
  import type { Scenario } from '../../../../shared/model/scenario';
  import type { Run } from '../../../../shared/referee/run';
  import { COURSE_LIMITS } from '../../../../shared/teaching/rounds/limits';
  import Player from '../../../components/replay/Player.svelte';
  import {
    isDownAt,
    isFull,
    sidesAt,
    startsAt,
    toggleCutOff,
    toggleDown,
    toggleStarter,
  } from '../../../components/scenario/edit-events';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';
  import { strideOf } from './stepping-keys';

  interface Props {
    scenario: Scenario;
    run: Run;
    position: number;
    /** The editor holds a newer set-up that is not valid yet, which a change here would wipe. */
    outdated: boolean;
    /** The change leaves the steps up to `position` as they are. */
    onchange: (scenario: Scenario) => void;
  }

  let { scenario, run, position = $bindable(), outdated, onchange }: Props = $props();

  const TOOLS = {
    start: { toggle: toggleStarter, holds: startsAt },
    crash: { toggle: toggleDown, holds: isDownAt },
    cut: {
      toggle: toggleCutOff,
      holds: (given: Scenario, id: ProcessId, at: number) => sidesAt(given, at).flat().includes(id),
    },
  };
  type Tool = keyof typeof TOOLS;

  /** There the tools go under the player, or they would push Play off the screen. */
  const phone = new MediaQuery('max-width: 40rem');
  let tool = $state<Tool>('start');
  let click = $state.raw<{ tool: Tool; id: ProcessId; at: number; made: Scenario }>();

  const { length } = $derived(run.records);
  const lastWatched = $derived(run.records[position - 1]);
  /** In mid-run a click acts on the next tick, so that what has been watched stays as it was. */
  const clickTick = $derived(lastWatched ? lastWatched.tick + 1 : 0);
  const text = $derived(say(WATCH_WORDS));
  const note = $derived.by(() => {
    if (outdated) return text.unfinished;
    if (isFull(scenario)) return text.mostEvents(COURSE_LIMITS.scenario.events);
    if (length === 0) return text.nobodyStarts;
    if (click?.made !== scenario || click.at !== clickTick) return '';
    const { on, off } = text.clicked[click.tool];
    return (TOOLS[click.tool].holds(scenario, click.id, click.at) ? on : off)(click.id, click.at);
  });
  const starters = $derived(scenario.processes.filter((id) => startsAt(scenario, id, clickTick)));

  function pick(id: ProcessId): void {
    const at = clickTick;
    onchange(TOOLS[tool].toggle(scenario, id, at));
    click = { tool, id, at, made: scenario };
  }

  function stepByKey(event: KeyboardEvent): void {
    const stride = strideOf(event);
    if (!stride) return;
    event.preventDefault();
    position = Math.max(0, Math.min(length, position + stride));
  }
</script>

<svelte:window onkeydown={stepByKey} />

{#snippet tools()}
  <div class="row">
    <span class="muted prompt">{text.clickTo}</span>
    <Choice
      label={text.clickTo}
      options={Object.keys(TOOLS) as Tool[]}
      nameOf={(name) => text.tools[name]}
      bind:value={tool}
    />
    <b class="note" role="status">{note}</b>
  </div>
{/snippet}

<section class="stack">
  {#if !phone.current}{@render tools()}{/if}
  <Player {run} bind:position onpick={outdated ? undefined : pick} selected={starters}>
    {#if phone.current}{@render tools()}{/if}
  </Player>
</section>

<style>
  section {
    --gap: 0.5rem;
  }

  .row {
    row-gap: 0.25rem;
    font-size: 0.875rem;
  }

  @media (max-width: 40rem) {
    .prompt {
      flex-basis: 100%;
    }
  }
</style>
