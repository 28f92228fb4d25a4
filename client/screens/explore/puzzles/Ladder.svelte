<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { PUZZLES } from '../../../../shared/teaching/puzzles';
  import { linkTo } from '../../../lib/address';
  import { say } from '../../../lib/language.svelte';
  import { LADDER_WORDS } from '../../../locales/ladder';
  import { markOf } from './progress';

  const words = $derived(say(LADDER_WORDS));
  let marks = $state.raw(PUZZLES.map(markOf));
  const solved = $derived(marks.filter(Boolean).length);
  const atPar = $derived(marks.filter((mark) => mark === 'par').length);
</script>

<!-- Back may show this page as it was left. -->
<svelte:window onpageshow={() => (marks = PUZZLES.map(markOf))} />

<div class="stack ladder">
  <h1>{words.puzzles}</h1>
  <p>{words.pitch}</p>
  <p class="muted">{words.progress(solved, PUZZLES.length, atPar)}</p>
  <ol>
    {#each PUZZLES as { id, title, task, scenario }, index (id)}
      {const mark = $derived(marks[index])}
      <li>
        <a
          href={linkTo(`explore/puzzles/${id}`)}
          class={['card', mark, { next: index === marks.indexOf(undefined) }]}
        >
          <span class="badge" aria-hidden="true">
            {mark ? (mark === 'par' ? '★' : '✓') : index + 1}
          </span>
          <span>
            <b>{say(title)}</b>
            <small class="muted">{say(algorithmNamed(scenario.algorithm).family.label)}</small>
            <span class="task">{say(task)}</span>
            {#if mark}<span class="visually-hidden">{words.marks[mark]}</span>{/if}
          </span>
        </a>
      </li>
    {/each}
  </ol>
</div>

<style>
  .ladder {
    --gap: 0.5rem;
    max-width: 72rem;
    margin-inline: auto;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.625rem;
    margin: 0.25rem 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    height: 100%;
    padding: 0.75rem;
    text-decoration: none;
  }

  a:hover,
  .next {
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }

  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 50%;
    background: var(--sunken);
    font-size: 1.125rem;
    font-weight: 800;
  }

  .next .badge {
    background: var(--ink);
    color: var(--on-solid);
  }

  .solved .badge {
    background: var(--right-soft);
  }

  .par .badge {
    background: var(--attention);
  }

  .task {
    display: block;
    font-size: 0.875rem;
  }
</style>
