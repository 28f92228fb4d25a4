<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { kindNamed } from '../../../shared/model/kinds';
  import type { AnswerDraft } from './draft';
  import { firstGap, toAnswer } from './draft';
  import { buttonText } from './wording';

  interface Props {
    algorithm: Algorithm;
    draft: AnswerDraft;
    /** The leader that the process names now. */
    named: ProcessId | null;
    sending: boolean;
    blocked: boolean;
    /** Taps are ignored for a moment, too brief to be worth showing. */
    settling: boolean;
    onclick(tap: MouseEvent): void;
  }

  let { algorithm, draft, named, sending, blocked, settling, onclick }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const gap = $derived(firstGap(algorithm, draft));
</script>

<button class={['primary', { blocked }]} aria-disabled={blocked || settling} {onclick}>
  {#if sending}
    {words.sending}
  {:else if gap}
    {const kind = $derived(say(kindNamed(algorithm, gap.kind).label))}
    {gap.field ? words.lacksField(say(gap.field.label), kind) : words.lacksReceiver(kind)}
  {:else}
    {buttonText(algorithm, toAnswer(draft), named)}
  {/if}
</button>

<style>
  button {
    min-height: 3.1rem;
    padding-block: 0.25rem;
    font-size: 0.9375rem;
  }

  .blocked {
    border-style: dashed;
    background: var(--sunken);
    color: var(--muted);
  }
</style>
