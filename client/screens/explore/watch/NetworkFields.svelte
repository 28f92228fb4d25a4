<script lang="ts">
  import { LIMITS } from '../../../../shared/model/limits';
  import type { ProcessId } from '../../../../shared/model/message';
  import type { Timeouts } from '../../../components/scenario/process-events';
  import type { SlowLink } from '../../../../shared/model/fault';
  import { timeoutsOf } from '../../../components/scenario/process-events';
  import NumberField from '../../../controls/NumberField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { EDITOR_WORDS } from '../../../locales/editor';
  import ProcessPicker from './ProcessPicker.svelte';
  import type { Setup } from './setup';
  import { isRing } from './setup';

  let { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props();

  const SLOW_TICKS = 5;

  const timeouts = $derived(timeoutsOf(setup));
  const timers: (keyof Timeouts)[] = $derived(
    isRing(setup.algorithm) ? [] : ['answer', 'coordinator'],
  );
  const nextLink = $derived(
    setup.processes
      .flatMap((from) => receiversFrom(from).map((to) => ({ from, to, delay: SLOW_TICKS })))
      .at(0),
  );
  const text = $derived(say(EDITOR_WORDS));

  /** A link joins two different processes, and is listed once. */
  function receiversFrom(from: ProcessId, edited?: SlowLink): ProcessId[] {
    const listed = setup.slowLinks.filter((link) => link !== edited && link.from === from);
    return setup.processes.filter((id) => id !== from && !listed.some(({ to }) => to === id));
  }

  function replace(index: number, link: SlowLink, change: Partial<SlowLink>): void {
    const { from, to, delay } = { ...link, ...change };
    const receivers = receiversFrom(from, link);
    const receiver = receivers.includes(to) ? to : (receivers[0] ?? to);
    onchange({ ...setup, slowLinks: setup.slowLinks.with(index, { from, to: receiver, delay }) });
  }
</script>

<label class="fields setting">
  {text.delay}
  <NumberField
    hideLabel
    max={LIMITS.ticks}
    label={text.delay}
    value={setup.delay}
    onchange={(delay) => onchange({ ...setup, delay })}
  />
</label>
{#each timers as name (name)}
  <label class="fields setting">
    {text.timeouts[name]}
    <NumberField
      hideLabel
      max={LIMITS.ticks}
      label={text.timeouts[name]}
      min={1}
      value={timeouts[name]}
      onchange={(ticks) => onchange({ ...setup, timeouts: { ...timeouts, [name]: ticks } })}
    />
  </label>
{/each}

{#if setup.slowLinks.length > 0}
  <div class="fields link muted" aria-hidden="true">
    <span>{text.from}</span>
    <span>{text.to}</span>
    <span>{text.linkDelay}</span>
  </div>
{/if}
{#each setup.slowLinks as link, index (index)}
  <div class="fields link" role="group" aria-label={text.slowLink(index + 1)}>
    <ProcessPicker
      label={text.from}
      ids={setup.processes.filter((id) => receiversFrom(id, link).length > 0)}
      value={link.from}
      onchange={(from) => replace(index, link, { from })}
    />
    <ProcessPicker
      label={text.to}
      ids={receiversFrom(link.from, link)}
      value={link.to}
      onchange={(to) => replace(index, link, { to })}
    />
    <NumberField
      hideLabel
      max={LIMITS.ticks}
      label={text.linkDelay}
      value={link.delay}
      onchange={(delay) => replace(index, link, { delay })}
    />
    <button
      class="icon"
      aria-label={text.removeThis}
      onclick={() => onchange({ ...setup, slowLinks: setup.slowLinks.toSpliced(index, 1) })}
    >
      ✕
    </button>
  </div>
{/each}
<button
  class="small"
  disabled={!nextLink}
  onclick={() => nextLink && onchange({ ...setup, slowLinks: [...setup.slowLinks, nextLink] })}
>
  {text.addSlowLink}
</button>

<style>
  .link {
    grid-template-columns: repeat(3, minmax(0, 1fr)) 2rem;
  }
</style>
