<!-- What the clicker's two keys do to a poll, as buttons that say so. -->
<script lang="ts">
  import type { ProjectorView, TeacherCommand, TeacherView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { POLL_WORDS } from '../../locales/poll';

  interface Props {
    view: TeacherView | ProjectorView;
    send(command: TeacherCommand): unknown;
    /** False where the lecture's own Next button is in sight. */
    withNext?: boolean;
  }

  let { view, send, withNext = false }: Props = $props();

  const { moves } = $derived(say(POLL_WORDS));
  const { pollNext, pollBack, taken: after } = $derived(view.lecture);
  const { poll } = $derived(view);
</script>

{#if withNext && pollNext}
  <button class="primary" onclick={() => send({ type: 'next', after })}>{moves[pollNext]}</button>
{/if}
{#if pollBack === 'revote'}
  <button onclick={() => send({ type: 'next', after, back: true })}>{moves.revote}</button>
{/if}
{#if poll?.kind === 'step' && pollNext !== 'close'}
  <button onclick={() => send({ type: 'close-poll', poll: poll.id })}>{moves.close}</button>
{/if}
