<script lang="ts">
  import type { ProcessId } from '../../../../shared/model/message';
  import type { Run } from '../../../../shared/referee/run';
  import Player from '../../../components/replay/Player.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';
  import type { Setup } from './setup';
  import {
    hasEvent,
    isDownAt,
    MOST_EVENTS,
    startersOf,
    toggleDown,
    toggleStarter,
  } from './setup-events';
  import { strideOf } from './stepping-keys';

  interface Props {
    setup: Setup;
    run: Run;
    position: number;
    /** The change leaves the steps up to `position` as they are. */
    onchange: (setup: Setup) => void;
  }

  let { setup, run, position = $bindable(), onchange }: Props = $props();

  const MOST_AT_USUAL_SIZE = 12;

  let tool = $state<'start' | 'crash'>('start');
  let click = $state.raw<{
    what: keyof typeof WATCH_WORDS.en.clicked;
    id: ProcessId;
    at: number;
    made: Setup;
  }>();

  const { length } = $derived(run.records);
  const lastWatched = $derived(run.records[position - 1]);
  /** In mid-run a click acts on the next tick, so that what has been watched stays as it was. */
  const clickTick = $derived(lastWatched ? lastWatched.tick + 1 : 0);
  const text = $derived(say(WATCH_WORDS));
  const note = $derived.by(() => {
    if (setup.events.length >= MOST_EVENTS) return text.mostEvents(MOST_EVENTS);
    if (length === 0) return text.nobodyStarts;
    if (click?.made !== setup || click.at !== clickTick) return '';
    return text.clicked[click.what](click.id, click.at);
  });

  function pick(id: ProcessId): void {
    const at = clickTick;
    const made = (tool === 'start' ? toggleStarter : toggleDown)(setup, id, at);
    const started = hasEvent(made, 'start', id, at) ? 'starts' : 'stays';
    const crashed = isDownAt(made, id, at) ? 'down' : 'up';
    click = { what: tool === 'start' ? started : crashed, id, at, made };
    onchange(made);
  }

  function stepByKey(event: KeyboardEvent): void {
    const stride = strideOf(event);
    if (!stride) return;
    event.preventDefault();
    position = Math.max(0, Math.min(length, position + stride));
  }
</script>

<svelte:window onkeydown={stepByKey} />

<section class={['stack', { crowded: setup.processes.length > MOST_AT_USUAL_SIZE }]}>
  <div class="row">
    <span class="muted prompt">{text.clickTo}</span>
    <Choice
      label={text.clickTo}
      options={['start', 'crash'] as const}
      nameOf={(name) => text.tools[name]}
      bind:value={tool}
    />
    <b class="note" role="status">{note}</b>
  </div>
  <Player {run} bind:position onpick={pick} selected={startersOf(setup, clickTick)} />
</section>

<style>
  section {
    --gap: 0.5rem;
  }

  .row {
    row-gap: 0.25rem;
    font-size: 0.875rem;
  }

  @media (min-width: 56rem) {
    .crowded {
      --picture-height: max(26rem, 100vh - 19rem);
    }
  }

  /* The note takes the prompt's line, so that the picture does not move under a finger. */
  @media (max-width: 40rem) {
    .prompt,
    .note:not(:empty) {
      flex-basis: 100%;
      order: -1;
    }

    .row:has(.note:not(:empty)) .prompt {
      display: none;
    }
  }
</style>
