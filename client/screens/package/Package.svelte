<!-- Homework with no server: in a learning platform's frame, or on a plain site. -->
<script lang="ts">
  import { COURSE_ID } from '../../../shared/site/mark';
  import type { CourseFile } from '../../../shared/teaching/course/course';
  import Dialog from '../../controls/Dialog.svelte';
  import { say } from '../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../locales/controls';
  import { PACKAGE_WORDS } from '../../locales/package';
  import Homework from '../student/homework/Homework.svelte';
  import { browserKeeper, noProgress } from './keeper';
  import { platformKeeper } from './platform';
  import { Session } from './session.svelte';

  const course = JSON.parse(document.getElementById(COURSE_ID)?.textContent ?? '') as CourseFile;
  const keeper = platformKeeper() ?? browserKeeper(course.title);
  const session = new Session(course, keeper);

  const words = $derived(say(PACKAGE_WORDS));
  let erasing = $state(false);

  function startAgain(): void {
    erasing = false;
    session.open(noProgress());
  }

  /** Otherwise this tab would save over what another has done. */
  function followOtherTab({ key }: StorageEvent): void {
    if (keeper.kind === 'browser' && key?.endsWith(`package.${course.title}`))
      session.open(keeper.load());
  }

  /** Leaving the page would end the platform's session, and the open attempt with it. */
  function leaveInNewTab({ target }: MouseEvent): void {
    const link = (target as Element).closest('a');
    if (link) link.target = '_blank';
  }
</script>

<svelte:window ononline={() => session.isUnsaved && session.save()} onstorage={followOtherTab} />
<svelte:document onclick={leaveInNewTab} />

<div class="phone">
  {#if session.isUnsaved}
    <div class="warning" role="alert">
      {words.unsaved[keeper.kind]}
      <button class="small" onclick={() => session.save()}>{words.tryAgain}</button>
    </div>
  {/if}
  {#if session.hasFailed}
    <p class="problem" role="alert">{words.failed}</p>
  {:else if session.standing}
    <Homework view={session.standing.view} send={session.send}>
      {#snippet note()}
        {#if !session.standing?.isComplete}<small class="muted">{words.unfinished}</small>{/if}
        {#if keeper.kind === 'browser' && !session.isUnsaved}
          <small class="muted">{words.inBrowser}</small>
          <div>
            <button class="small" onclick={() => (erasing = true)}>{words.startAgain}</button>
          </div>
        {/if}
      {/snippet}
    </Homework>
  {:else}
    <p class="muted">{say(CONTROL_WORDS).loading}</p>
  {/if}
</div>

{#if erasing}
  <Dialog light title={words.startAgain} onclose={() => (erasing = false)}>
    <p>{words.startAgainHelp}</p>
    <button class="danger" onclick={startAgain}>{words.erase}</button>
  </Dialog>
{/if}

<style>
  .warning {
    position: sticky;
    z-index: 5;
    top: 0;
    border-radius: 0;
    font-size: 0.875rem;
  }
</style>
