<!-- Behind the teacher's door. Variants and modes wait for the console. -->
<script lang="ts">
  import SiteDownloads from '../../components/site/SiteDownloads.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { errorText } from '../../lib/failure';
  import { say } from '../../lib/language.svelte';
  import { isBarredFromHosting } from '../../lib/rooms';
  import { TEACH_WORDS } from '../../locales/teach';
  import Frame from './Frame.svelte';
  import HomeworkDialog from './HomeworkDialog.svelte';
  import OneLesson from './OneLesson.svelte';
  import OwnCourse from './OwnCourse.svelte';
  import ReadyLectures from './ReadyLectures.svelte';
  import YourRooms from './YourRooms.svelte';

  const words = $derived(say(TEACH_WORDS));
  let open = $state<'homework' | 'downloads'>();
  let barred = $state(false);
  const onclose = (): void => (open = undefined);

  // If the server can't be asked now, a press of a button gets the same answer later.
  isBarredFromHosting().then(
    (answer) => (barred = answer),
    () => undefined,
  );
</script>

<svelte:head><title>{words.title} · Ringleader</title></svelte:head>

<Frame>
  <h1>{barred ? words.title : words.lectures}</h1>
  {#if barred}
    <p class="warning">{errorText('not-local')}</p>
  {:else}
    <ReadyLectures />
  {/if}

  <div class="others">
    {#if !barred}
      <section class="card lesson" aria-labelledby="one-lesson">
        <h2 id="one-lesson">{words.oneLesson}</h2>
        <OneLesson />
      </section>
      <section class="card" aria-labelledby="homework">
        <h2 id="homework">{words.homework}</h2>
        <p class="muted">{words.homeworkHelp}</p>
        <button onclick={() => (open = 'homework')}>{words.setHomework}</button>
      </section>
    {/if}
    <section class="card" aria-labelledby="own-course">
      <h2 id="own-course">{words.ownCourse}</h2>
      <p class="muted">{words.ownCourseHelp}</p>
      <OwnCourse />
    </section>
    <section class={['card', { wide: !barred }]} aria-labelledby="no-server">
      <h2 id="no-server">{words.noServer}</h2>
      <p class="muted">{words.noServerHelp}</p>
      <button onclick={() => (open = 'downloads')}>{words.downloads}</button>
    </section>
  </div>

  <YourRooms />
  <p class="muted"><a href="run">{words.openRun}</a></p>
</Frame>

{#if open === 'homework'}
  <HomeworkDialog {onclose} />
{:else if open === 'downloads'}
  <Dialog title={words.noServer} {onclose}><SiteDownloads /></Dialog>
{/if}

<style>
  h1 {
    font-size: clamp(1.4rem, 4vw, 2rem);
  }

  h2 {
    font-size: 1.1rem;
  }

  .others {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 1rem;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    background: none;
  }

  section p {
    flex: 1;
  }

  .lesson {
    grid-row: span 2;
  }

  .wide {
    flex-flow: row wrap;
    grid-column: 1 / -1;
    gap: 0.5rem 1rem;
    align-items: center;
  }

  .wide p {
    flex: 99 1 16rem;
  }

  .wide button {
    flex: 1 1 auto;
  }
</style>
