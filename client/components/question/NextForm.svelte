<!-- The seat's own answer form, for an input that is only asked about. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import AnswerForm from '../play/AnswerForm.svelte';
  import { EMPTY_DRAFT } from '../play/draft';

  interface Props {
    algorithm: Algorithm;
    seat: Knowledge;
    sending: boolean;
    onsend(answer: Answer): void;
  }

  let { algorithm, seat, sending, onsend }: Props = $props();

  let draft = $state.raw(EMPTY_DRAFT);
  const [input] = $derived(seat.inputs);
</script>

{#if input}
  <div>
    <AnswerForm
      {algorithm}
      {seat}
      {input}
      {draft}
      {sending}
      {onsend}
      onchange={(changed) => (draft = changed)}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    min-height: 22rem;
  }
</style>
