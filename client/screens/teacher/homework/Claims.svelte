<!-- Entries that gave the same student number, and the ways to settle it. -->
<script lang="ts">
  import type { StudentId, StudentResult } from '../../../../shared/protocol';
  import { participation, score } from '../../../../shared/referee/marks';
  import { percentText } from '../../../components/homework/deadline';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { GRADEBOOK_WORDS } from '../../../locales/gradebook';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import type { RoomActions } from '../room-actions';

  interface Props {
    claims: StudentId[][];
    results: StudentResult[];
    room: RoomActions;
  }

  let { claims, results, room }: Props = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const { figures } = $derived(say(GRADEBOOK_WORDS));
  const groups = $derived(claims.map((ids) => results.filter(({ id }) => ids.includes(id))));
</script>

{#each groups as [first, ...later], index (claims[index]?.[0])}
  {#if first && later.length > 0}
    <Panel title="⚠ {words.claimed(first.studentNumber ?? '')}">
      {#if index === 0}<p class="muted">{words.claimsHelp}</p>{/if}
      <ul class="lines">
        {#each [first, ...later] as { id, name, total } (id)}
          <li>
            <div>
              <b><bdi>{name}</bdi></b>
              <small class="muted">
                {figures.score}: {percentText(score(total))} ·
                {figures.participation}: {percentText(participation(total))}
              </small>
            </div>
            {#if id !== first.id}
              <button
                class="small"
                onclick={() => room.send({ type: 'give-back', student: first.id, device: id })}
              >
                {words.sameAs(first.name)}
              </button>
            {/if}
            <button class="small" onclick={() => room.send({ type: 'remove', student: id })}>
              {words.setAside(name)}
            </button>
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
{/each}
