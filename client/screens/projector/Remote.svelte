<!-- The lecture's Next button, in the teacher's own browser. The projector's link does not give it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { ProjectorView, TeacherCommand } from '../../../shared/protocol';
  import { clickOf } from '../../components/room/clicker-keys';
  import { NextButton } from '../../components/room/next-button.svelte';
  import { Action } from '../../controls/action.svelte';
  import { Connection } from '../../lib/connection.svelte';
  import { describeFailure } from '../../lib/failure';
  import { remote } from './remote.svelte';

  let { code, token }: { code: string; token: string } = $props();

  const connection = untrack(
    () => new Connection<ProjectorView>(code, { role: 'teacher', token, onProjector: true }),
  );
  onDestroy(() => connection.close());

  const action = new Action();
  const view = $derived(connection.online ? connection.view : undefined);
  const send = (command: TeacherCommand): unknown =>
    action.run(() => connection.send(command), JSON.stringify(command));
  const button = new NextButton(() => view, send);
  $effect(() => {
    remote.send = connection.online ? send : undefined;
  });
  const notice = $derived(button.warning ?? (action.failure && describeFailure(action.failure)));

  function onkeydown(event: KeyboardEvent): void {
    const stride = clickOf(event);
    if (!stride) return;
    event.preventDefault();
    if (stride > 0) button.press();
    else button.back();
  }
</script>

<svelte:window {onkeydown} />

<div>
  {#if button.skipLabel}
    <button class="quiet" onclick={() => button.skip()}>{button.skipLabel}</button>
  {/if}
  {#if button.label}
    <button class="quiet" onclick={() => button.press()}>{button.label} ›</button>
  {/if}
</div>

{#if notice}<p role="alert">{notice}</p>{/if}

<style>
  div {
    display: flex;
    justify-content: end;
    height: 1.3em;
    font-size: min(1.8vw, 2.6vh);
  }

  button {
    border: 0;
    line-height: 1.1;
    min-height: 0;
    padding: 0 0.6em 0.1em;
    color: var(--muted);
    font-size: 1em;
    font-weight: 400;
    text-decoration: none;
  }

  p {
    position: fixed;
    inset: auto 10% 8%;
    z-index: 3;
    padding: 0.5em 1em;
    border-radius: 0.5em;
    background: var(--ink);
    color: var(--on-solid);
    font-size: min(2.35vw, 3.4vh);
    text-align: center;
  }
</style>
