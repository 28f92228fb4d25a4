<!-- Who has solved a puzzle, and at what cost. It is sized in em, for a console or a hall. -->
<script lang="ts">
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { SOLVER_WORDS } from '../../locales/solvers';

  interface Props {
    solvers: { name?: string; cost: number }[];
    students: number;
    par: number | null;
    /** In all, shared among the costs. */
    mostNames?: number;
  }

  let { solvers, students, par, mostNames = Infinity }: Props = $props();

  const words = $derived(say(SOLVER_WORDS));
  const costs = $derived([...new Set([par ?? 0, ...solvers.map(({ cost }) => cost)])]);
  const namesEach = $derived(Math.floor(mostNames / costs.length));
</script>

<div class="solvers">
  <h2>{words.haveSolved(solvers.length, students)}</h2>
  {#each costs as cost (cost)}
    {const group = $derived(solvers.filter((solver) => solver.cost === cost))}
    {const names = $derived(group.flatMap(({ name }) => name ?? []))}
    <div class={{ atPar: cost === (par ?? 0) }}>
      <p class="cost">
        <span>{par === null ? words.solved : words.cost(cost, cost === par)}</span>
        <b>{group.length}</b>
      </p>
      <div class="track"><div style:width="{(100 * group.length) / (students || 1)}%"></div></div>
      <p class="muted names">
        {names.slice(0, namesEach).join(', ')}
        {#if names.length > namesEach}{say(PROGRESS_WORDS).andMore(names.length - namesEach)}{/if}
      </p>
    </div>
  {/each}
</div>

<style>
  .solvers {
    display: grid;
    gap: 0.6em;
    align-content: start;
  }

  h2 {
    font-size: 1.3em;
  }

  .cost {
    display: flex;
    justify-content: space-between;
  }

  .track {
    overflow: hidden;
    border-radius: 0.4em;
    background: var(--sunken);
  }

  .track div {
    height: 0.8em;
    background: var(--announce);
    transition: width 0.5s;
  }

  .atPar .track div {
    background: var(--right);
  }

  .names {
    font-size: 0.8em;
    overflow-wrap: anywhere;
  }
</style>
