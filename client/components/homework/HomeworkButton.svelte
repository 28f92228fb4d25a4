<!-- Opens a new room in which students do the course alone, and goes on to its console. -->
<script lang="ts">
  import type { HomeworkTerms } from '../../../shared/protocol';
  import type { Course } from '../../../shared/teaching/course/course';
  import { detailsOf } from '../../../shared/teaching/rounds/election/details';
  import Dialog from '../../controls/Dialog.svelte';
  import { say } from '../../lib/language.svelte';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';
  import HomeworkForm from './HomeworkForm.svelte';

  interface Props {
    course: Course;
    label?: string;
    /** Of the homework that this one copies. Its deadline is not taken. */
    like?: HomeworkTerms;
  }

  let { course, label, like }: Props = $props();

  const words = $derived(say(SET_HOMEWORK_WORDS));
  let open = $state(false);

  /** Homework varies a round that does not say, but the builder shows each round's switch. */
  function asShown({ title, rounds }: Course): Course {
    return {
      title,
      rounds: rounds.map((round) =>
        round.kind === 'election' ? { ...round, vary: detailsOf(round).vary } : round,
      ),
    };
  }
</script>

<button type="button" onclick={() => (open = true)}>{label ?? words.set}</button>

{#if open}
  <Dialog title={label ?? words.set} onclose={() => (open = false)}>
    <HomeworkForm course={asShown(course)} {like} />
  </Dialog>
{/if}
