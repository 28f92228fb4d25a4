<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { StudentView } from '../../../shared/protocol';
  import RuleCard from '../../components/play/RuleCard.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { canRemember } from '../../lib/storage';
  import { PLAY_WORDS } from '../../locales/play';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import NextRound from './NextRound.svelte';
  import Page from './Page.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    algorithm: Algorithm;
    view: StudentView;
    send: Send;
    onleave(): void;
  }

  let { algorithm, view, send, onleave }: Props = $props();

  const words = $derived(say(STUDENT_WORDS));
  let warmingUp = $state(false);
  let renaming = $state(false);
</script>

{#if warmingUp}
  <Page
    title={words.warmUpTitle}
    subtitle={words.unscored}
    back={{ label: words.closeWarmUp, close: () => (warmingUp = false) }}
  >
    <Loaded load={() => import('./WarmUp.svelte')}>
      {#snippet children({ default: WarmUp })}
        <WarmUp {algorithm} onback={() => (warmingUp = false)} />
      {/snippet}
    </Loaded>
  </Page>
{:else}
  <Page title={words.lobby} subtitle="{view.name} · {words.room(view.code)}">
    <Waiting>
      <b>{words.hello(view.name)}</b>
      <p class="muted">{words.waitForStart}</p>
    </Waiting>
    {#if !canRemember('localStorage')}<p class="warning" role="status">
        {words.storageBlocked}
      </p>{/if}
    <NextRound {view} {send} />
    <button class="primary" onclick={() => (warmingUp = true)}>
      {words.warmUp}
    </button>
    <section class="card stack">
      <h2>{say(PLAY_WORDS).rules}</h2>
      <RuleCard {algorithm} />
    </section>
    {#if view.mayRename}
      <button class="quiet" onclick={() => (renaming = true)}>{words.rename}</button>
    {/if}
    {#if renaming}
      <Loaded load={() => import('./Rename.svelte')}>
        {#snippet children({ default: Rename })}
          <Rename {view} {send} onclose={() => (renaming = false)} />
        {/snippet}
      </Loaded>
    {/if}
    <button class="quiet" onclick={onleave}>{words.someoneElse}</button>
  </Page>
{/if}
