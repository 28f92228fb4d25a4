<!-- A student's homework. It knows no socket, so that a package with no server can show it too. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { untrack } from 'svelte';
  import type { HomeworkView } from '../../../../shared/protocol';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { recall, remember } from '../../../lib/storage';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import { RESULT_WORDS } from '../../../locales/student/result';
  import type { Send } from '../commands';
  import Page from '../Page.svelte';
  import Finished from './Finished.svelte';
  import OpenAttempt from './OpenAttempt.svelte';
  import Overview from './Overview.svelte';
  import StoryRound from './StoryRound.svelte';

  interface Props {
    view: HomeworkView;
    send: Send;
    /** The student's own, which makes their personal link. A package has none. */
    token?: string;
    /** Goes under the score. */
    note?: Snippet;
  }

  let { view, send, token, note }: Props = $props();

  const TAKE_HOME = 'take-home';

  const key = untrack(() => `homework.${view.code}`);
  /** The attempt on screen, or `TAKE_HOME`. It outlives a reload. */
  let shown = $state(recall<string>('sessionStorage', key));
  /** The round that was last left, at which the list opens again. */
  let cameFrom = $state<number>();
  const number = $derived(
    1 + view.rounds.findIndex(({ attempts }) => attempts.some(({ id }) => id === shown)),
  );
  const round = $derived(view.rounds[number - 1]);
  const listing = $derived(round?.attempts.find(({ id }) => id === shown));

  function show(attempt?: string): void {
    shown = attempt;
    remember('sessionStorage', key, attempt);
  }

  function onclose(): void {
    cameFrom = number;
    show();
  }
</script>

{#if shown === TAKE_HOME}
  <Page
    title={say(RESULT_WORDS).takeHome}
    subtitle={say(view.title)}
    back={{ label: say(HOMEWORK_WORDS).allRounds, close: onclose }}
  >
    <Loaded load={() => import('../TakeHome.svelte')}>
      {#snippet children({ default: TakeHome })}<TakeHome {view} {send} />{/snippet}
    </Loaded>
  </Page>
{:else if !round || !listing}
  <Overview
    {note}
    {view}
    {cameFrom}
    {token}
    {send}
    onshow={show}
    ontakehome={() => show(TAKE_HOME)}
  />
{:else if round.story}
  <StoryRound {round} attempt={listing.id} {send} {onclose} />
{:else if listing.over}
  <Finished {round} {number} {listing} heldUntil={view.heldUntil} {send} {onclose} />
{:else}
  <OpenAttempt {round} {number} {send} {onclose} />
{/if}
