<!-- The same shapes and colours for the traitor and the loyal: only the small print differs. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { SecretRole } from '../../../shared/protocol';
  import { answerText } from '../play/wording';
  import Mask from '../traitor/Mask.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { say } from '../../lib/language.svelte';
  import { recall, remember } from '../../lib/storage';
  import { TRAITOR_WORDS } from '../../locales/traitor';

  interface Props {
    algorithm: Algorithm;
    role: SecretRole;
    /** Names this seat in this run. */
    seatKey: string;
    /** The serial of the input on screen. */
    input?: number;
  }

  let { algorithm, role, seatKey, input }: Props = $props();

  const words = $derived(say(TRAITOR_WORDS));
  const traitor = $derived(role.traitor);
  let dealt = $state(recall<string>('sessionStorage', 'role-dealt'));
  let faceUp = $state(false);

  const reminder = $derived.by(() => {
    if (!traitor) return words.stayLoyal;
    const wanted = traitor.wanted.find((each) => each.input === input);
    if (!wanted) return traitor.struck ? words.struck : words.wait;
    const advice = traitor.struck ? words.struck : wanted.chance ? words.chance : '';
    return `${words.wanted(answerText(algorithm, wanted.answer))} ${advice}`;
  });

  function close(): void {
    faceUp = false;
    dealt = seatKey;
    remember('sessionStorage', 'role-dealt', dealt);
  }
</script>

<button class="reminder" onclick={() => (faceUp = true)}>
  <Mask />
  <span>
    <span class="visually-hidden">{words.role}:</span>
    {dealt === seatKey ? reminder : ''}
  </span>
</button>

{#if faceUp || dealt !== seatKey}
  <Dialog title={words.role} onclose={close}>
    <div class={['role', { faceUp }]} aria-live="polite">
      <Mask />
      {#if faceUp}
        <h3>{traitor ? words.traitor : words.loyal}</h3>
        <p>{traitor ? words.traitorTask : words.loyalTask}</p>
        {#if traitor && dealt === seatKey}<p>{reminder}</p>{/if}
      {:else}
        <p>{words.oneOfYou}</p>
        <button onclick={() => (faceUp = true)}>{words.look}</button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .reminder {
    flex: none;
    gap: 0.6rem;
    justify-content: start;
    height: 2.8rem;
    padding: 0 0.6rem;
    overflow: hidden;
    border: 0;
    background: var(--sunken);
    font-size: 0.75rem;
    font-weight: 400;
    text-align: start;
  }

  .reminder > span {
    flex: 1;
    max-height: 100%;
    overflow: hidden;
  }

  .role {
    --mask-width: 6rem;
    display: grid;
    gap: 0.75rem;
    place-content: center;
    justify-items: center;
    height: 19rem;
    padding: 1rem;
    overflow-y: auto;
    border-radius: 1rem;
    background: var(--bar);
    color: var(--on-bar);
    text-align: center;
  }

  .faceUp {
    --mask-width: 4rem;
    font-size: 0.9375rem;
    animation: turn 0.35s ease-out;
  }

  @keyframes turn {
    from {
      transform: scaleX(0);
    }
  }
</style>
