<!-- One round's fields, beside what the class would get. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Problem } from '../../shared/model/problems';
  import type { Round } from '../../shared/teaching/rounds';
  import { problemSentence } from '../lib/invalid-file';
  import { say } from '../lib/language.svelte';
  import { COURSE_WORDS } from '../locales/course';
  import { screensOf } from '.';
  import type { FieldsProps } from './kind';
  import { problemsIn } from './problems';

  interface Props extends FieldsProps<Round> {
    /** Whether a blank field counts as a problem yet. */
    wanted?: boolean;
    preview?: boolean;
    /** Goes under the fields. */
    children?: Snippet;
  }

  let { round, draftKey, onchange, wanted = false, preview = true, children }: Props = $props();

  const words = $derived(say(COURSE_WORDS));
  const { Fields, Preview } = $derived(screensOf(round));
  const problems = $derived(problemsIn(round));
  const told = $derived(problems.filter(({ type }) => wanted || type !== 'missing'));

  function labelFor({ path: [field, index] }: Problem): string {
    if (field === 'choices') return words.choice(Number(index) + 1);
    return (words.fields as Record<string, string>)[String(field)] ?? '';
  }
</script>

<div class="editor">
  <div class="stack round-fields">
    <Fields {round} {draftKey} {onchange} />
    {#each told as problem, index (index)}
      <p class="problem" role="alert" tabindex="-1">
        {problemSentence(problem, labelFor(problem))}
      </p>
    {/each}
    {@render children?.()}
  </div>
  {#if preview}
    <section class="stack preview" aria-label={words.preview}>
      <h3>{words.preview}</h3>
      {#if problems.length > 0}
        <p class="muted">{words.noPreview}</p>
      {:else}
        <Preview {round} />
      {/if}
    </section>
  {/if}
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
