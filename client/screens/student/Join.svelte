<script lang="ts">
  import type { GuestView } from '../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../shared/protocol/limits';
  import { Attempt } from '../../controls/attempt.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import Page from './Page.svelte';
  import TableField from './TableField.svelte';

  let { view, send }: { view: GuestView; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const attempt = new Attempt();
  let name = $state('');
  let studentNumber = $state('');
  let table = $state<number | null>(null);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void attempt.run(() =>
      send({
        type: 'join',
        name,
        studentNumber: studentNumber.trim() || undefined,
        table: table ?? undefined,
      }),
    );
  }
</script>

<Page title={words.joinTitle} subtitle={words.room(view.code)}>
  <form class="card stack" onsubmit={join}>
    {#if view.removed}<p class="problem" role="alert">{words.removed}</p>{/if}
    <label class="field">
      {words.name}
      <input
        bind:value={name}
        required
        maxlength={ROOM_LIMITS.nameLength}
        autocomplete="given-name"
      />
    </label>
    {#if view.askStudentNumber}
      <div class="field">
        <label for="student-number">{words.studentNumber}</label>
        <input
          id="student-number"
          bind:value={studentNumber}
          maxlength={ROOM_LIMITS.studentNumberLength}
          autocomplete="off"
          aria-describedby="student-number-note"
        />
        <small id="student-number-note" class="muted">{words.studentNumberNote}</small>
      </div>
    {/if}
    {#if view.askTable}<TableField bind:value={table} />{/if}
    <Problem failure={view.locked ? 'room-locked' : attempt.failure} />
    <button class="primary" disabled={view.locked} aria-busy={attempt.busy}>{words.join}</button>
  </form>
  <small class="muted">{words.otherDevice}</small>
</Page>
