<!-- The picture of a try, and what a tap on it offers. -->
<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import type { SceneArrow } from '../../../shared/sim/scene';
  import { say } from '../../lib/language.svelte';
  import { PUZZLE_WORDS } from '../../locales/puzzle';
  import { describeArrow } from '../network/describe';
  import Network from '../network/Network.svelte';
  import type { NetworkProps } from '../network/props';
  import type { Game } from './game.svelte';
  import type { Option } from './options';
  import { optionsAtMessage, optionsAtProcess } from './options';
  import { messagesOf, sceneOfTry } from './scene';

  interface Props {
    game: Game;
    /** While a cut is being made, the processes picked for it. */
    side?: ProcessId[];
    /** What was tapped, or why it offered nothing. */
    remark?: string;
  }

  let { game, side = $bindable(), remark = $bindable() }: Props = $props();

  const words = $derived(say(PUZZLE_WORDS));
  const { play } = $derived(game);
  const { algorithm } = $derived(play.run.world);
  const scene = $derived(sceneOfTry(play.run, game.latest));
  const record = $derived(play.run.records[game.latest]);

  let field: HTMLElement;
  let menu = $state.raw<{ at: NetworkProps['menuAt']; options: Option[] }>();

  // Options lead on from the try that they were offered in.
  $effect.pre(() => {
    if (play) menu = remark = undefined;
  });

  function offer(at: NetworkProps['menuAt'], options: Option[], whyNone: string): void {
    game.pause();
    remark = options.length > 0 ? undefined : whyNone;
    const [first] = options;
    // Choosing the order takes many taps, and costs nothing.
    if (options.length === 1 && first?.play.faults.length === play.faults.length) choose(first);
    else menu = first && { at, options };
  }

  function choose(option: Option): void {
    // A message that had the focus is about to go.
    field.focus({ preventScroll: true });
    game.goTo(option.play);
  }

  function pickProcess(id: ProcessId): void {
    if (side) side = side.includes(id) ? side.filter((other) => other !== id) : [...side, id];
    else offer({ process: id }, optionsAtProcess(play, id), words.nothingAt(`P${id}`));
  }

  function pickMessage(arrow: SceneArrow): void {
    const { serial, status, to } = arrow;
    const message = messagesOf(play.run)[serial];
    const whyNone = status === 'waiting' ? words.queued(`P${to}`) : words.onItsWay;
    offer({ message: serial }, message ? optionsAtMessage(play, message) : [], whyNone);
    // Where the picture is crowded, a message shows only its symbol.
    if (menu) remark = describeArrow(algorithm, arrow);
  }
</script>

<div class="picture" tabindex="-1" style:--travel="{game.paceMs * 0.7}ms" bind:this={field}>
  <Network
    {algorithm}
    {scene}
    highlight={record?.type === 'move' && !play.solved ? record.step.process : undefined}
    onpick={play.solved ? undefined : pickProcess}
    onpickmessage={play.solved || side ? undefined : pickMessage}
    selected={side ?? (menu?.at && 'process' in menu.at ? [menu.at.process] : undefined)}
    selectedMessages={menu?.at && 'message' in menu.at ? [menu.at.message] : undefined}
    menuAt={menu?.at}
    onmenuclose={() => (menu = remark = undefined)}
    menu={choices}
  />
</div>

{#snippet choices()}
  {#each menu?.options ?? [] as option (option.action)}
    <button
      class={{ danger: option.play.faults.length > play.faults.length }}
      onclick={() => choose(option)}
    >
      {words.actions[option.action]}
    </button>
  {/each}
{/snippet}

<style>
  .picture {
    position: absolute;
    inset: 0;
    outline: none;
  }
</style>
