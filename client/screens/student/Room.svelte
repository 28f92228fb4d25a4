<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GuestView, HomeworkView, StudentView } from '../../../shared/protocol';
  import ConnectionNotice from '../../components/ConnectionNotice.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { Connection } from '../../lib/connection.svelte';
  import { forgetStudent, rememberStudent } from '../../lib/identity';
  import { language, say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import CodeForm from './CodeForm.svelte';
  import type { Send } from './commands';
  import type { EarlyForm } from './early-form';
  import Join from './Join.svelte';
  import Joined from './Joined.svelte';
  import Page from './Page.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    code: string;
    token: string;
    /** Given for a newcomer, who gets the join form without waiting for the room. */
    early?: EarlyForm;
    /** Connects afresh as that student, or as a new one. */
    onbecome(token?: string): void;
  }

  let { code, token, early, onbecome }: Props = $props();

  const connection = untrack(
    () =>
      new Connection<GuestView | StudentView | HomeworkView>(code, {
        role: 'student',
        token,
        language: language(),
      }),
  );
  const send: Send = (command) => connection.send(command);
  onDestroy(() => connection.close());

  const words = $derived(say(STUDENT_WORDS));
  const { view, ended, online } = $derived(connection);
  const name = $derived(view?.role === 'guest' ? undefined : view?.name);

  /** Without the command, an entry with no work would stay on the class list. */
  async function leave(): Promise<void> {
    forgetStudent(token);
    if (online) await send({ type: 'leave' });
    onbecome();
  }

  // An unknown room is no reason: the server may have been started with another data folder.
  $effect(() => {
    if (ended === 'deleted' || view?.role === 'guest') forgetStudent(token);
  });

  $effect(() => {
    if (name === undefined) return;
    rememberStudent({ code, token, name });
    // Used up: a student who is removed must not be sent straight back in.
    early = undefined;
  });
</script>

<ConnectionNotice {online} {ended} />

{#if !ended && (view ? view.role === 'guest' : early)}
  <Join {code} view={view as GuestView | undefined} {early} {send} onrestart={() => onbecome()} />
{:else if ended || !view || view.role === 'guest'}
  <Page title={words.joinTitle} subtitle={words.room(code)}>
    {#if !ended}
      <Waiting large><b>{words.connecting}</b></Waiting>
    {:else if ended === 'replaced' || ended === 'bad-token'}
      <div class="card stack">
        {#if ended === 'replaced'}
          <button class="primary" onclick={() => onbecome(token)}>{words.playHere}</button>
        {/if}
        <button onclick={() => onbecome()}>{words.someoneElse}</button>
      </div>
    {:else if ended !== 'outdated-page'}
      <CodeForm {code} />
      <a class="button quiet" href=".">{words.home}</a>
    {/if}
  </Page>
{:else if view.role === 'student' && view.movedTo}
  <Loaded load={() => import('./MoveOn.svelte')}>
    {#snippet children({ default: MoveOn })}<MoveOn {view} {token} />{/snippet}
  </Loaded>
{:else}
  <Joined {view} {token} {online} {send} onleave={leave} />
{/if}
