<script lang="ts">
  import { tick } from 'svelte';
  import type { Problem } from '../../../shared/model/problems';
  import type { RoomLinks, RoomRequest } from '../../../shared/protocol';
  import { RequestError } from '../../../shared/protocol/errors';
  import { Action } from '../../controls/action.svelte';
  import { isSite } from '../../lib/address';
  import { describeFailure } from '../../lib/failure';
  import { say } from '../../lib/language.svelte';
  import { hostRoom, onThisOrigin } from '../../lib/rooms';
  import { PLAN_WORDS } from '../../locales/plan';
  import Problems from './Problems.svelte';

  interface Props {
    request: RoomRequest;
    label: string;
    secondary?: boolean;
    /** Why no room should be opened yet. They are told when the button is pressed. */
    problems?: readonly Problem[];
    /** Awaited before the page goes on to the new room's console. */
    onhosted?: (links: RoomLinks) => Promise<void>;
  }

  let { request, label, secondary, problems = [], onhosted }: Props = $props();

  const id = $props.id();
  const words = $derived(say(PLAN_WORDS));
  let keyWanted = $state(false);
  let key = $state('');
  let keyField = $state<HTMLInputElement>();
  let told = $state.raw<readonly Problem[]>();
  let leaving = false;
  const action = new Action();
  const { failure } = $derived(action);

  function isAboutKey(error: unknown): boolean {
    return error instanceof RequestError && error.code === 'host-key';
  }

  async function host(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    told = problems;
    if (leaving || problems.length > 0 || (await action.run(open))) return;
    if (!keyWanted && isAboutKey(failure)) {
      keyWanted = true;
      action.failure = undefined;
    }
    await tick();
    keyField?.focus();
  }

  async function open(): Promise<void> {
    const links = await hostRoom(request, key.trim());
    await onhosted?.(links);
    leaving = true;
    location.assign(onThisOrigin(links.teacherUrl));
  }
</script>

<!-- The Back button may restore this page just as it was left. -->
<svelte:window onpageshow={() => (leaving = false)} />

<!-- A plain site has no rooms. -->
{#if !isSite()}
  <form class="stack" onsubmit={host}>
    {#if keyWanted}
      <div class="field">
        <label for="{id}-key">{words.hostKey}</label>
        <input
          id="{id}-key"
          type="password"
          autocomplete="current-password"
          aria-describedby="{id}-help"
          bind:value={key}
          bind:this={keyField}
        />
        <small id="{id}-help" class="muted">{words.hostKeyHelp}</small>
      </div>
    {/if}
    {#if failure}<p class="problem" role="alert">
        {isAboutKey(failure) ? words.wrongKey : describeFailure(failure)}
      </p>{/if}
    <button class={{ primary: !secondary }}>{label}</button>
    {#if told === problems}<Problems {problems} placeOf={() => ''} />{/if}
  </form>
{/if}
