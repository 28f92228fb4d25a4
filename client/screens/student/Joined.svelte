<!-- A student in a room, with the menu's dialogs, which outlast a change of screen. -->
<script lang="ts">
  import type { HomeworkView, StudentView } from '../../../shared/protocol';
  import Confirm from '../../controls/Confirm.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import Claim from './Claim.svelte';
  import type { Send } from './commands';
  import Lecture from './Lecture.svelte';
  import { addToMenus } from './menu';
  import TableChoice from './TableChoice.svelte';

  interface Props {
    view: StudentView | HomeworkView;
    token: string;
    online: boolean;
    send: Send;
    onleave(): Promise<void>;
  }

  let { view, token, online, send, onleave }: Props = $props();

  const words = $derived(say(STUDENT_WORDS));
  const lecture = $derived(view.role === 'student' ? view : undefined);
  const at = $derived(lecture?.screen.at);
  /** The page would tell whether a move was right, which a run may keep back. */
  const hasPage = $derived(lecture && at !== 'play' && at !== 'talk' && at !== 'finale');
  let sheet = $state<'myTable' | 'myPage' | 'rename' | 'leave'>();
  const close = (): undefined => (sheet = undefined);

  addToMenus(items);

  // An input must not wait unseen behind a list of tables.
  $effect(() => {
    if (at === 'play') close();
  });
</script>

{#snippet items(closeMenu: () => void)}
  {#snippet item(name: NonNullable<typeof sheet>)}
    <button
      onclick={() => {
        closeMenu();
        sheet = name;
      }}
    >
      {words[name]}
    </button>
  {/snippet}
  {#if lecture?.table || lecture?.mayChooseTable}{@render item('myTable')}{/if}
  {#if hasPage}{@render item('myPage')}{/if}
  {#if lecture?.mayRename}{@render item('rename')}{/if}
  {#if lecture}{@render item('leave')}{/if}
{/snippet}

{#if view.role === 'homework'}
  <Loaded load={() => import('./homework/Homework.svelte')}>
    {#snippet children({ default: Homework })}<Homework {view} {token} {send} />{/snippet}
  </Loaded>
{:else}
  <Lecture {view} {online} {send} />
  {#if sheet === 'myTable'}
    <Dialog light title={words.myTable} onclose={close}><TableChoice {view} {send} /></Dialog>
  {:else if sheet === 'myPage'}
    <Dialog light title={words.myPage} onclose={close}>
      <Loaded load={() => import('./TakeHome.svelte')}>
        {#snippet children({ default: TakeHome })}<TakeHome {view} {send} />{/snippet}
      </Loaded>
    </Dialog>
  {:else if sheet === 'rename'}
    <Loaded load={() => import('./Rename.svelte')}>
      {#snippet children({ default: Rename })}<Rename {view} {send} onclose={close} />{/snippet}
    </Loaded>
  {/if}
  {#if view.claimant !== undefined}
    {#key view.claimant}<Claim device={view.claimant} {send} />{/key}
  {/if}
{/if}

{#if sheet === 'leave'}
  <Confirm
    title={words.leave}
    consequence={words.forgetNote}
    action={words.leave}
    onconfirm={() => onleave().then(() => true)}
    onclose={close}
  />
{/if}
