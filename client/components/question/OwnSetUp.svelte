<!-- The run that a table is about to play, with its members' names at their seats. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Scenario } from '../../../shared/model/scenario';
  import type { Tablemates } from '../../../shared/protocol';
  import { describeSetUp, paragraphsOf } from '../../../shared/teaching/questions/set-up-text';
  import { language, listOf, say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';

  interface Props {
    algorithm: Algorithm;
    scenario: Scenario;
    members: Tablemates['members'];
    /** How to count, or to choose. */
    note: string;
  }

  let { algorithm, scenario, members, note }: Props = $props();

  const words = $derived(say(ASKING_WORDS));
  const text = $derived(describeSetUp(algorithm, scenario, language()));
  const ids = $derived([...scenario.processes].sort((a, b) => a - b));
  const starters = $derived(
    scenario.events?.flatMap((event) => ('start' in event ? event.start : [])) ?? [],
  );
  const named = (some: readonly number[]): string => listOf(some.map((id) => `P${id}`));
  // Most set-ups can be told with no word about ticks.
  const story = $derived.by(() => {
    const { down = [], events = [] } = scenario;
    if (starters.length === 0 || events.some((event) => event.at > 0 || !('start' in event))) {
      return text.story;
    }
    return [
      down.length > 0 ? words.isDown(named(down), down.length) : '',
      words.notices(named(starters), starters.length),
    ];
  });
</script>

<ul>
  {#each ids as id (id)}
    {const member = $derived(members.find(({ process }) => process === id))}
    {const down = $derived(scenario.down?.includes(id))}
    <li class={{ down, self: member?.isYou, starts: starters.includes(id) }}>
      <b>P{id}</b>
      <bdi>{down ? words.down : member?.isYou ? words.you : (member?.name ?? words.bot)}</bdi>
    </li>
  {/each}
</ul>
<p>{story.join(' ')}</p>
<details class="muted">
  <summary>{words.smallPrint}</summary>
  {say(algorithm.label)}. {[note, ...paragraphsOf(text), ...text.conventions].join(' ')}
</details>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0;
    justify-content: center;
    margin: 0.4rem 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    gap: 0.2rem;
    justify-items: center;
    width: 30%;
  }

  ul:has(> :nth-child(7)) li {
    width: 20%;
  }

  b {
    display: grid;
    place-items: center;
    min-width: 46px;
    height: 46px;
    border: 2px solid var(--outline);
    border-radius: 23px;
    background: var(--surface);
  }

  bdi {
    max-width: 100%;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.8125rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .self b {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--on-solid);
  }

  .down b {
    border-style: dashed;
    background: var(--sunken);
    color: var(--muted);
  }

  .starts b {
    outline: 3px solid var(--ask);
    outline-offset: 2px;
  }

  p {
    font-weight: 600;
    text-align: center;
  }

  details {
    font-size: 0.8125rem;
    text-align: center;
  }

  summary {
    min-height: 1.5rem;
    cursor: pointer;
  }
</style>
