<script lang="ts">
  import { untrack } from 'svelte';
  import type { GuestView } from '../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../shared/protocol/limits';
  import { RequestError } from '../../../shared/protocol/errors';
  import { Action } from '../../controls/action.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import type { EarlyForm } from './early-form';
  import Languages from './Languages.svelte';
  import Page from './Page.svelte';
  import Refused from './Refused.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    code: string;
    /** Absent until the room answers. The name can be typed meanwhile. */
    view?: GuestView;
    early?: EarlyForm;
    send: Send;
    /** Gives up a claim that waits. */
    onrestart(): void;
  }

  let { code, view, early, send, onrestart }: Props = $props();

  const words = $derived(say(STUDENT_WORDS));
  const action = new Action();
  let name = $state(untrack(() => early?.name ?? ''));
  let sentEarly = $state(untrack(() => early?.sent));
  let studentNumber = $state('');

  // A device that was kept out has been told why already.
  const isToldAgain = $derived(
    view?.was === 'refused' &&
      action.failure instanceof RequestError &&
      action.failure.code === 'number-taken',
  );

  function join(unlisted?: true): void {
    const details = { studentNumber: studentNumber.trim() || undefined, unlisted };
    void action.run(() => send({ type: 'join', name, ...details }));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (view) join();
    else sentEarly = true;
  }

  // If the room turns out to ask for more, the student gets to see that first.
  $effect(() => {
    if (!view || !sentEarly) return;
    sentEarly = false;
    if (!view.askStudentNumber) untrack(join);
  });
</script>

<Page title={words.joinTitle} subtitle={words.room(code)}>
  {#if view?.claiming}
    <div class="card stack join-form" role="status">
      <h2>{words.claiming}</h2>
      <p>{words.claimingNote}</p>
      <button onclick={onrestart}>{words.someoneElse}</button>
    </div>
  {:else}
    <form class="card stack join-form" aria-busy={!view} onsubmit={submit}>
      {#if view?.was}<p class="problem" role="alert">{words.was[view.was]}</p>{/if}
      <label class="field">
        {words.name}
        <input
          bind:value={name}
          required
          maxlength={ROOM_LIMITS.nameLength}
          autocomplete="given-name"
          enterkeyhint="go"
          {@attach (input) => void (untrack(() => early?.focused) && input.focus())}
        />
      </label>
      {#if view?.askStudentNumber}
        <div class="field">
          <label for="student-number">{words.studentNumber}</label>
          <input
            id="student-number"
            bind:value={studentNumber}
            required={view.homework}
            pattern={view.homework ? '.*\\S.*' : undefined}
            autocapitalize="off"
            spellcheck="false"
            oninput={() => (action.failure = undefined)}
            autocomplete="off"
            aria-describedby="student-number-note"
          />
          <small id="student-number-note" class="muted">
            {words[view.homework ? 'personalLink' : 'studentNumberNote']}
          </small>
        </div>
      {/if}
      <Refused
        failure={view?.locked ? 'room-locked' : isToldAgain ? undefined : action.failure}
        oninsist={() => join(true)}
      />
      <button class="primary" disabled={view?.locked} aria-busy={action.busy}>
        {sentEarly ? words.connecting : words.join}
      </button>
    </form>
  {/if}
  {#if !view?.homework}
    <Waiting large>
      <b>{words.pitchTitle}</b>
      <p class="muted">{words.pitch}</p>
    </Waiting>
    <small class="muted">{words.otherDevice}</small>{/if}
  <Languages />
</Page>

<style>
  small:not([id]) {
    text-align: center;
  }
</style>
