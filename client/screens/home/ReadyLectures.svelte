<script lang="ts">
  import { toCourseFile } from '../../../shared/teaching/course/course';
  import { READY_COURSES, readyCourse } from '../../../shared/teaching/course/ready';
  import { headingOf } from '../../../shared/teaching/rounds';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { say } from '../../lib/language.svelte';
  import { TEACH_WORDS } from '../../locales/teach';
  import { myTextbook } from '../../lib/textbook.svelte';
  import TextbookChoice from '../../components/TextbookChoice.svelte';

  const words = $derived(say(TEACH_WORDS));
</script>

<div class="row">
  <p class="muted">{words.lecturesHelp}</p>
  <TextbookChoice />
</div>

<div class="lectures">
  {#each READY_COURSES as ready (ready.id)}
    {const course = $derived(readyCourse(ready, myTextbook()))}
    <section class="card" aria-labelledby={ready.id}>
      <h2 id={ready.id}>{say(ready.title)}</h2>
      <ol class="muted">
        {#each course.rounds as round, index (index)}
          <li>{say(headingOf(round).title)}</li>
        {/each}
      </ol>
      <HostButton request={{ course: toCourseFile(course) }} label={words.openLecture} />
    </section>
  {/each}
</div>

<style>
  .row {
    gap: 0.5rem 2rem;
  }

  p {
    flex: 1 1 20rem;
  }

  .lectures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 1rem;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    box-shadow: var(--shadow);
  }

  h2 {
    font-size: 1.3rem;
  }

  ol {
    flex: 1;
    margin: 0;
    padding-left: 1.5rem;
  }
</style>
