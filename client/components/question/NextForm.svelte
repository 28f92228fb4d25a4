<!-- The seat's own answer form, for an input that is only asked about. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import Composer from '../play/Composer.svelte';
  import { EMPTY_DRAFT, firstGap, toAnswer } from '../play/draft';
  import LeaderRow from '../play/LeaderRow.svelte';
  import SendButton from '../play/SendButton.svelte';

  interface Props {
    algorithm: Algorithm;
    seat: Knowledge;
    sending: boolean;
    onsend(answer: Answer): void;
  }

  let { algorithm, seat, sending, onsend }: Props = $props();

  let draft = $state.raw(EMPTY_DRAFT);
  const [input] = $derived(seat.inputs);
  const blocked = $derived(sending || firstGap(algorithm, draft) !== undefined);
</script>

{#if input}
  <div>
    <Composer {algorithm} {seat} {input} {draft} onchange={(changed) => (draft = changed)}>
      <p class="muted">{say(PLAY_WORDS).pickKind}</p>
    </Composer>
    <LeaderRow
      {seat}
      mayNameNobody={algorithm.mayNameNobody}
      picked={draft.leader}
      onpick={(leader) => (draft = { ...draft, leader })}
    />
    <SendButton
      {algorithm}
      {draft}
      {sending}
      {blocked}
      named={seat.leader}
      settling={false}
      onclick={() => blocked || onsend(toAnswer(draft))}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
</style>
