<!-- The question that is before the hall, with the replies as they come in. -->
<script lang="ts">
  import type { HallScreen } from '../../../../shared/protocol';
  import { titleOf } from '../../../../shared/teaching/questions/question-text';
  import Bars from '../../../components/poll/Bars.svelte';
  import { language, say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import type { RoomActions } from '../room-actions';

  interface Props {
    screen: HallScreen & { at: 'ask' | 'answers' };
    after: number;
    room: RoomActions;
  }

  let { screen, after, room }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
</script>

<h3 class="written" dir="auto">{titleOf(screen.question, language())}</h3>
<Bars poll={screen} />
<p class="muted">
  {words.replied(screen.replied, screen.asked)}
  {#if screen.at === 'answers' && screen.called.outOf > 1}
    · {words.called(screen.called.right, screen.called.outOf)}
  {/if}
</p>
{#if screen.at === 'ask' && screen.stage === 'grouped'}
  <div>
    <button class="small" onclick={() => room.send({ type: 'revote', after })}>
      {words.revote}
    </button>
  </div>
{/if}
