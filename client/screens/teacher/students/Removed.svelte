<script lang="ts">
  import type { TeacherView } from '../../../../shared/protocol';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import type { RoomActions } from '../room-actions';
  import CorrectButton from './CorrectButton.svelte';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(STUDENTS_WORDS));
</script>

{#if view.removed.length > 0}
  <Panel title={words.removed}>
    <ul class="lines">
      {#each view.removed as { id, name, studentNumber } (id)}
        <li>
          <div><b><bdi>{name}</bdi></b> <span class="muted">{studentNumber}</span></div>
          <span class="row">
            <CorrectButton student={{ id, name, studentNumber }} {room} />
            <button
              class="small"
              aria-label="{words.restore}: {name}"
              onclick={() => room.send({ type: 'restore', student: id })}
            >
              {words.restore}
            </button>
          </span>
        </li>
      {/each}
    </ul>
  </Panel>
{/if}
