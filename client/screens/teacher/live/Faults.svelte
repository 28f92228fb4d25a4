<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { ProcessId } from '../../../../shared/model/message';
  import type { Focus, LectureConsole, TeacherFault } from '../../../../shared/protocol';
  import type { SceneNode } from '../../../../shared/sim/scene';
  import CutPicker from '../../../components/scenario/CutPicker.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { FAULT_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';

  type Kind = keyof typeof FAULT_WORDS.en.kinds;

  let { focus, hall, room }: { focus: Focus; hall: LectureConsole; room: RoomActions } = $props();

  const words = $derived(say(FAULT_WORDS));
  let kind = $state<Kind>('crashLeader');
  let everywhere = $state(false);
  let wishes = $state<Partial<Record<'process' | 'notices' | 'from' | 'to', ProcessId>>>({});
  let unnoticed = $state(false);
  let delay = $state(5);
  let drawn = $state.raw<ProcessId[][]>([]);
  let done = $state('');

  const nodes = $derived([...focus.scene.nodes].sort((a, b) => a.id - b.id));
  const thisTable = $derived(say(PROGRESS_WORDS).table(focus.table));
  const nameOf = ({ id, down }: SceneNode): string => (down ? words.down(`P${id}`) : `P${id}`);

  /** What was picked, for as long as this table has it; otherwise the first that makes sense. */
  function picked(wish: ProcessId | undefined, suits: (node: SceneNode) => boolean): ProcessId {
    return (nodes.find(({ id }) => id === wish) ?? nodes.find(suits) ?? nodes[0])?.id ?? 0;
  }

  function isLinked(a: ProcessId, b: ProcessId): boolean {
    const { edges } = focus.scene;
    return a !== b && (edges?.some((ends) => ends.includes(a) && ends.includes(b)) ?? true);
  }

  const process = $derived(picked(wishes.process, ({ down }) => !!down === (kind === 'recover')));
  const notices = $derived(nodes.find(({ id }) => id === wishes.notices)?.id);
  const from = $derived(picked(wishes.from, ({ down }) => !down));
  const to = $derived(picked(wishes.to, ({ id }) => isLinked(from, id)));
  /** A cut drawn at another table holds here only if this one has the same processes. */
  const sides = $derived(
    drawn.flat().every((id) => nodes.some((node) => node.id === id)) ? drawn : [],
  );

  const faults: Record<Kind, TeacherFault> = $derived({
    crashLeader: { crashLeader: { notices } },
    crash: unnoticed ? { crash: process, unnoticed } : { crash: process },
    recoverLast: { recoverLast: true },
    recover: { recover: process },
    start: { start: process },
    slow: { slow: { from, to, delay } },
    lose: { lose: { from, to } },
    partition: { partition: sides },
    heal: { heal: true },
  });

  async function cause(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [name, tables] = [words.kinds[kind], hall.tables.length];
    const table = everywhere ? undefined : focus.table;
    const where = everywhere ? words.allTables : thisTable;
    done = '';
    const receipt = await room.perform({
      type: 'fault',
      table,
      fault: faults[kind],
      after: hall.place.presses,
    });
    if (!receipt?.tables) return;
    drawn = [];
    const atSome = table === undefined && receipt.tables < tables;
    done = words.done(name, atSome ? words.someTables(receipt.tables, tables) : where);
  }
</script>

{#snippet pick(field: keyof typeof wishes, value: ProcessId | undefined)}
  <div class="field">
    <label for="fault-{field}">{words[field]}</label>
    <select
      id="fault-{field}"
      bind:value={() => value ?? null, (id) => (wishes[field] = id ?? undefined)}
    >
      {#if field === 'notices'}<option value={null}>{words.anyone}</option>{/if}
      {#each nodes as node (node.id)}<option value={node.id}>{nameOf(node)}</option>{/each}
    </select>
  </div>
{/snippet}

<form class="card stack" aria-label={words.faults} onsubmit={cause}>
  <div class="fields">
    <div class="field">
      <label for="fault-kind">{words.fault}</label>
      <select id="fault-kind" bind:value={kind} onchange={() => (wishes = {})}>
        {#each Object.entries(words.kinds) as [value, text] (value)}
          <option {value}>{text}</option>
        {/each}
      </select>
    </div>
    <div class="field">
      <label for="fault-where">{words.where}</label>
      <select id="fault-where" bind:value={everywhere}>
        <option value={false}>{thisTable}</option>
        <option value={true}>{words.allTables}</option>
      </select>
    </div>
    {#if kind === 'crashLeader'}
      {@render pick('notices', notices)}
    {:else if kind === 'slow' || kind === 'lose'}
      {@render pick('from', from)}
      {@render pick('to', to)}
      {#if kind === 'slow'}<NumberField label={words.delay} max={1000} bind:value={delay} />{/if}
    {:else if kind === 'partition'}
      <CutPicker
        algorithm={algorithmNamed(focus.algorithm, focus.rules)}
        scene={{ ...focus.scene, nodes: focus.scene.nodes.map(({ id, down }) => ({ id, down })) }}
        {sides}
        onchange={(changed) => {
          drawn = changed;
          done = '';
        }}
      />
    {:else if kind !== 'recoverLast' && kind !== 'heal'}
      {@render pick('process', process)}
    {/if}
    {#if kind === 'crash'}
      <label class="check">
        <input type="checkbox" bind:checked={unnoticed} />{words.unnoticed}
      </label>
    {/if}
    <button class="danger" disabled={kind === 'partition' && sides.length === 0}>
      {words.apply}
    </button>
  </div>
  <small class="muted" role="status">{done || words.help}</small>
</form>

<style>
  button {
    align-self: end;
  }
</style>
