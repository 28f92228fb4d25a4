<!-- Shows how a file is read, for the teacher to change before any of it is stored. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { ROSTER_LIMITS } from '../../../../../shared/gradebook/roster';
  import type { RosterPreview } from '../../../../../shared/gradebook/roster';
  import { RequestError } from '../../../../../shared/protocol/errors';
  import { Action } from '../../../../controls/action.svelte';
  import Dialog from '../../../../controls/Dialog.svelte';
  import Problem from '../../../../controls/Problem.svelte';
  import Switch from '../../../../controls/Switch.svelte';
  import { say } from '../../../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../../../locales/controls';
  import { GRADEBOOK_WORDS } from '../../../../locales/gradebook';
  import type { RoomActions } from '../../room-actions';

  interface Props {
    file: File;
    room: RoomActions;
    onstored: () => void;
    onclose: () => void;
  }

  let { file, room, onstored, onclose }: Props = $props();

  const words = $derived(say(GRADEBOOK_WORDS));
  const action = new Action();
  let preview = $state.raw<RosterPreview>();
  let kept = $state<number[]>([]);
  const isDestroyed = $derived(preview?.destroyed.some((column) => kept.includes(column)));

  function read(query = ''): Promise<boolean> {
    return action.run(async () => {
      if (file.size > ROSTER_LIMITS.fileBytes) throw new RequestError('roster-too-large');
      const response = await room.request(`roster/preview${query}`, { method: 'POST', body: file });
      preview = (await response.json()) as RosterPreview;
      kept = preview.kept;
    }, query);
  }

  function store(): Promise<boolean> {
    const query = `?headings=${preview?.hasHeadings}&keep=${kept.join()}`;
    return action.run(async () => {
      await room.request(`roster${query}`, { method: 'PUT', body: file });
      onstored();
      onclose();
    }, query);
  }

  onMount(() => void read());
</script>

<Dialog title={file.name} width="64rem" {onclose}>
  {#if preview}
    <p>{words.previewHelp}</p>
    <div class="scroller">
      <table class="ledger">
        <thead>
          <tr>
            {#each preview.headings as heading, column (column)}
              <th scope="col" class={{ kept: kept.includes(column) }}>
                <label><input type="checkbox" value={column} bind:group={kept} /> {heading}</label>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each preview.rows as row, position (position)}
            <tr>
              {#each row as cell, column (column)}
                <td class={{ kept: kept.includes(column) }}><bdi>{cell}</bdi></td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <Switch
      label={words.hasHeadings}
      on={preview.hasHeadings}
      onchange={(on) => read(`?headings=${on}`)}
    />
    <div class="row">
      <button class="primary" disabled={isDestroyed || kept.length === 0} onclick={store}>
        {words.use}
      </button>
      <b role="status">{words.listed(preview.listed)}</b>
    </div>
  {:else if !action.failure}
    <p class="muted">{say(CONTROL_WORDS).loading}</p>
  {/if}
  <Problem failure={action.failure ?? (isDestroyed && 'roster-numbers-destroyed')} />
</Dialog>

<style>
  .scroller {
    flex: none;
    overflow-x: auto;
  }

  th,
  td {
    color: var(--muted);
    white-space: nowrap;
  }

  label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }

  .kept {
    background: var(--sunken);
    color: var(--ink);
  }
</style>
