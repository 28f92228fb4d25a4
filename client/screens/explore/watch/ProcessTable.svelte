<script lang="ts">
  import { tick } from 'svelte';
  import { LIMITS } from '../../../../shared/model/limits';
  import type { ProcessId } from '../../../../shared/model/message';
  import { say } from '../../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import { EDITOR_WORDS } from '../../../locales/editor';
  import { freshRandom } from '../../../lib/fresh-random';
  import type { Setup, StrengthProblem } from './setup';
  import {
    addProcess,
    changeStrength,
    FEWEST_PROCESSES,
    isRing,
    MOST_PROCESSES,
    moveProcess,
    removeProcess,
    shuffleStrengths,
  } from './setup';
  import { hasEvent, isDownAt, toggleDown, toggleStarter } from './setup-events';

  let { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props();

  const uid = $props.id();
  let refused = $state.raw<{ setup: Setup; id: ProcessId; problem: StrengthProblem }>();
  const count = $derived(setup.processes.length);
  const directions: (1 | -1)[] = $derived(isRing(setup.algorithm) ? [-1, 1] : []);
  const text = $derived(say(EDITOR_WORDS));

  function type(id: ProcessId, field: HTMLInputElement): void {
    const result = changeStrength(setup, id, field.value);
    if ('processes' in result) return onchange(result);
    refused = { setup, id, problem: result };
    field.value = String(id);
  }

  /** The focus follows the process, so that pressing again moves it further. */
  async function move(id: ProcessId, direction: 1 | -1): Promise<void> {
    onchange(moveProcess(setup, id, direction));
    await tick();
    document.getElementById(`${uid}-move-${id}-${direction}`)?.focus();
  }
</script>

<div class="row">
  <button
    class="small"
    disabled={count >= MOST_PROCESSES}
    onclick={() => onchange(addProcess(setup, freshRandom()))}
  >
    {text.addProcess}
  </button>
  <button class="small" onclick={() => onchange(shuffleStrengths(setup, freshRandom()))}>
    {text.shuffle}
  </button>
</div>
{#if count >= MOST_PROCESSES}<p class="muted">{text.mostProcesses(MOST_PROCESSES)}</p>{/if}

<table aria-label={text.processes}>
  <thead>
    <tr>
      <th>{text.strength}</th>
      <th>{text.starts}</th>
      <th>{text.down}</th>
      <td></td>
    </tr>
  </thead>
  <tbody>
    <!-- Keyed by place, so that a field keeps the focus while its process gets a new id. -->
    {#each setup.processes as id, place (place)}
      {const problem = $derived(refused?.setup === setup && refused.id === id && refused.problem)}
      <tr>
        <td>
          <input
            inputmode="numeric"
            autocomplete="off"
            aria-label={text.strengthOf(id)}
            aria-describedby={problem ? `${uid}-problem` : undefined}
            value={id}
            onchange={(event) => type(id, event.currentTarget)}
          />
        </td>
        <td>
          <input
            type="checkbox"
            aria-label={text.startsOf(id)}
            checked={hasEvent(setup, 'start', id, 0)}
            onchange={() => onchange(toggleStarter(setup, id))}
          />
        </td>
        <td>
          <input
            type="checkbox"
            aria-label={text.downOf(id)}
            checked={isDownAt(setup, id, 0)}
            onchange={() => onchange(toggleDown(setup, id))}
          />
        </td>
        <td>
          <div class="buttons">
            {#each directions as direction (direction)}
              <button
                class="icon"
                id="{uid}-move-{id}-{direction}"
                aria-label={direction === 1 ? text.clockwise(id) : text.anticlockwise(id)}
                onclick={() => move(id, direction)}
              >
                {direction === 1 ? '↓' : '↑'}
              </button>
            {/each}
            <button
              class="icon"
              aria-label={text.remove(id)}
              disabled={count <= FEWEST_PROCESSES}
              onclick={() => onchange(removeProcess(setup, id))}
            >
              ✕
            </button>
          </div>
        </td>
      </tr>
      {#if problem}
        <tr>
          <td colspan="4">
            <p class="problem" id="{uid}-problem" role="alert">
              {problem.type === 'taken'
                ? text.taken(problem.strength)
                : say(CONTROL_WORDS).between(String(0), String(LIMITS.processId), true)}
            </p>
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.125rem 0.2rem;
    text-align: center;
  }

  th {
    color: var(--muted);
    font-weight: 600;
  }

  :is(th, td):first-child {
    padding-left: 0;
    text-align: left;
  }

  input {
    vertical-align: middle;
  }

  input[inputmode] {
    width: 4rem;
    font-weight: 700;
  }

  .buttons {
    display: flex;
    gap: 0.2rem;
    justify-content: end;
  }
</style>
