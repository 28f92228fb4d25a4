<script lang="ts">
  import type { Receipt, TeacherCommand, TeacherView } from '../../../shared/protocol';
  import { RequestError } from '../../../shared/protocol';
  import ConnectionNotice from '../../components/ConnectionNotice.svelte';
  import { pageAction } from '../../controls/action.svelte';
  import LanguagePicker from '../../controls/LanguagePicker.svelte';
  import PageProblem from '../../controls/PageProblem.svelte';
  import { Connection } from '../../lib/connection.svelte';
  import { download } from '../../lib/download';
  import { language, say } from '../../lib/language.svelte';
  import {
    consoleLink,
    forgetRoom,
    onThisOrigin,
    rememberRoom,
    requestRooms,
  } from '../../lib/rooms';
  import { fetchRun } from '../../lib/runs';
  import { CONSOLE_WORDS } from '../../locales/console';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import './console.css';
  import Console from './Console.svelte';
  import DeleteRoom from './DeleteRoom.svelte';
  import ExpiredRoom from './ExpiredRoom.svelte';
  import HomeworkConsole from './homework/HomeworkConsole.svelte';
  import OverdueNotice from './OverdueNotice.svelte';
  import type { RoomActions } from './room-actions';
  import { isHomework, isLecture } from './views';

  const { code, token, isAssistant } = consoleLink()!;
  const connection = new Connection<TeacherView>(code, { role: 'teacher', token });

  const words = $derived(say(CONSOLE_WORDS));
  const view = $derived(connection.ended ? undefined : connection.view);

  /** The receipt of the last command that was accepted, which a double click shares. */
  let lastReceipt: Receipt = {};

  function send(command: TeacherCommand): Promise<boolean> {
    return pageAction.run(async () => {
      const answer = await connection.send(command);
      if (answer.ok) lastReceipt = answer;
      return answer;
    }, JSON.stringify(command));
  }

  async function ask(command: TeacherCommand): Promise<Receipt> {
    const answer = await connection.send(command);
    if (!answer.ok) throw new RequestError(answer.error, answer.detail);
    return answer;
  }

  async function step(command: TeacherCommand): Promise<boolean> {
    pageAction.failure = undefined;
    await ask(command).catch((failure: unknown) => (pageAction.failure = failure));
    return pageAction.failure === undefined;
  }

  function deleteRoom(): Promise<boolean> {
    return pageAction.run(async () => {
      await requestRooms(`/${code}`, { method: 'DELETE', bearer: token });
      forgetRoom(code);
      location.replace('./');
    });
  }

  const room: RoomActions = {
    send,
    perform: async (command) => ((await send(command)) ? lastReceipt : undefined),
    step,
    ask,
    loadRun: (run) => fetchRun(code, run, token),
    request: (path, options) => requestRooms(`/${code}/${path}`, { ...options, bearer: token }),
    downloadCsv: (table, query = '') =>
      pageAction.run(async () => {
        const response = await room.request(`${table}.csv?lang=${language()}${query}`);
        download(`ringleader-${code}-${table}.csv`, await response.blob());
      }, table),
    deleteRoom: isAssistant ? undefined : deleteRoom,
  };

  // Also for a link that was made elsewhere: once it has worked here, the home page leads back.
  $effect(() => {
    if (connection.online || connection.ended === 'expired-room') rememberRoom(code, token);
  });
</script>

<svelte:head><title>{words.room(code)} · Ringleader</title></svelte:head>
<svelte:window onhashchange={() => location.reload()} />

<div class="console">
  <header>
    <div class="row width">
      <a href="./">Ringleader</a>
      <h1>{words.room(code)}</h1>
      {#if view && isLecture(view)}
        <a class="button small projector" href={onThisOrigin(view.projectorUrl)} target="_blank">
          {words.openProjector}
        </a>
      {/if}
      <LanguagePicker />
    </div>
  </header>

  <main>
    <div class="alarms">
      <ConnectionNotice online={connection.online} ended={connection.ended} />
      {#if view?.storageFailing}<p class="alarm" role="alert">{words.storageFailing}</p>{/if}
      <PageProblem />
    </div>
    <div class="stack width">
      {#if view}<OverdueNotice {view} />{/if}
      {#if view && isHomework(view)}
        <HomeworkConsole {view} {room} />
      {:else if view && isLecture(view)}
        <Console {view} {room} />
      {:else if connection.ended === 'expired-room'}
        <ExpiredRoom {code} {room} />
      {:else if connection.ended}
        <p><a class="button" href="./">{say(PROGRESS_WORDS).home}</a></p>
        {#if connection.ended === 'damaged-room'}<DeleteRoom {code} {room} />{/if}
      {/if}
    </div>
  </main>
</div>

<style>
  header {
    background: var(--bar);
    color: var(--on-bar);
  }

  .width {
    max-width: 84rem;
    margin-inline: auto;
    padding: 0.5rem 1rem;
  }

  h1 {
    flex: 1;
    margin-left: 0.5rem;
    font-size: 1.3rem;
    white-space: nowrap;
  }

  /* A phone is no projector, and Settings has the link. */
  @media (max-width: 30rem) {
    .projector {
      display: none;
    }

    .width {
      padding-inline: 0.75rem;
    }

    header .row {
      flex-wrap: nowrap;
      gap: 0.4rem;
      font-size: 0.8rem;
    }

    h1 {
      margin: 0;
      font-size: 1rem;
    }
  }

  main {
    padding-bottom: 3rem;
  }

  .alarms {
    position: sticky;
    top: 0;
    z-index: 1;
  }

  .alarm {
    padding: 0.75rem 1rem;
    background: var(--wrong);
    color: var(--on-solid);
    font-weight: 700;
    text-align: center;
  }
</style>
