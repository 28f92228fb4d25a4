<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GuestView, StudentView } from '../../../shared/protocol';
  import ConnectionNotice from '../../components/ConnectionNotice.svelte';
  import { Connection } from '../../lib/connection.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import CodeForm from './CodeForm.svelte';
  import type { Send } from './commands';
  import { forgetStudent, rememberStudent } from './identity';
  import Join from './Join.svelte';
  import Lobby from './Lobby.svelte';
  import Page from './Page.svelte';
  import Table from './Table.svelte';

  interface Props {
    code: string;
    token: string;
    /** Connects afresh as that student, or as a new one. */
    onbecome(token?: string): void;
  }

  let { code, token, onbecome }: Props = $props();

  const connection = untrack(
    () => new Connection<GuestView | StudentView>(code, { role: 'student', token }),
  );
  const send: Send = (command) => connection.send(command);
  onDestroy(() => connection.close());

  const words = $derived(say(STUDENT_WORDS));
  const { view, ended, online } = $derived(connection);
  const name = $derived(view?.role === 'student' ? view.name : undefined);
  const roomIsGone = $derived(ended === 'unknown-room' || ended === 'deleted');

  $effect(() => {
    if (roomIsGone || view?.role === 'guest') forgetStudent(token);
  });

  $effect(() => {
    if (name !== undefined) rememberStudent({ code, token, name });
  });
</script>

<ConnectionNotice {online} {ended} />

{#if ended || !view}
  <Page title={words.joinTitle} subtitle={words.room(code)}>
    {#if !ended}
      <p class="muted">{words.connecting}</p>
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
{:else if view.role === 'guest'}
  <Join {view} {send} />
{:else if view.table}
  <Table {view} table={view.table} {send} />
{:else}
  <Lobby {view} {send} onleave={() => onbecome()} />
{/if}
