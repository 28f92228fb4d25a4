<!-- One round's fields, beside what the class would get. -->
<script lang="ts">
  import type { Problem } from '../../../shared/model/problems';
  import { PUZZLES } from '../../../shared/teaching/puzzles';
  import Choice from '../../controls/Choice.svelte';
  import { problemSentence } from '../../lib/invalid-file';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import { courseRoundTitle } from '../room/course-text';
  import ChoiceFields from './ChoiceFields.svelte';
  import type { DraftRound } from './draft';
  import { problemsInRound, roundIn } from './draft';
  import ElectionFields from './ElectionFields.svelte';
  import RoundPreview from './RoundPreview.svelte';

  interface Props {
    entry: DraftRound;
    /** Whether a blank field counts as a problem yet. */
    wanted: boolean;
    storageKey: string;
    onchange: (entry: DraftRound) => void;
    oncopy?: () => void;
  }

  let { entry, wanted, storageKey, onchange, oncopy }: Props = $props();

  const PUZZLE_IDS = PUZZLES.map(({ id }) => id);

  const words = $derived(say(COURSE_WORDS));
  const { round } = $derived(entry);
  const problems = $derived(problemsInRound(entry));
  const told = $derived(problems.filter(({ type }) => wanted || type !== 'missing'));

  function labelFor({ path: [field, index] }: Problem): string {
    if (field === 'choices') return words.choice(Number(index) + 1);
    return (words.fields as Record<string, string>)[String(field)] ?? '';
  }
</script>

<div class="editor">
  <div class="stack round-fields">
    {#if 'choices' in round}
      <ChoiceFields
        {round}
        right={entry.right}
        onchange={(changed, right) => onchange({ ...entry, round: changed, right })}
      />
    {:else if 'puzzle' in round}
      <Choice
        dropdown
        label={words.kinds.puzzle}
        options={PUZZLE_IDS}
        nameOf={(puzzle) => `${PUZZLE_IDS.indexOf(puzzle) + 1}. ${courseRoundTitle({ puzzle })}`}
        value={round.puzzle}
        onchange={(puzzle) => onchange({ ...entry, round: { puzzle } })}
      />
    {:else}
      <ElectionFields
        {round}
        draftKey="{storageKey}.{entry.key}"
        onchange={(changed) => onchange({ ...entry, round: changed })}
      />
    {/if}
    {#each told as problem, index (index)}
      <p class="problem" role="alert" tabindex="-1">
        {problemSentence(problem, labelFor(problem))}
      </p>
    {/each}
    {#if oncopy}<div><button class="small" onclick={oncopy}>{words.copy}</button></div>{/if}
  </div>
  <section class="stack preview" aria-label={words.preview}>
    <h3>{words.preview}</h3>
    {#if problems.length > 0}
      <p class="muted">{words.noPreview}</p>
    {:else}
      <RoundPreview round={roundIn(entry)} />
    {/if}
  </section>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1rem;
    align-items: start;
    padding: 0.5rem 0.125rem 0.625rem 0.5rem;
  }

  .preview {
    --gap: 0.5rem;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  h3 {
    color: var(--muted);
    font-size: 0.875rem;
  }
</style>
