<!-- Takes a scenario, and reports one that a class can play. It also loads and saves files. -->
<script lang="ts">
  import type { Problem } from '../../../shared/model/problems';
  import type { Scenario } from '../../../shared/model/scenario';
  import FileButton from '../../controls/FileButton.svelte';
  import { downloadJson } from '../../lib/download';
  import { describeInvalidFile } from '../../lib/invalid-file';
  import { readJsonFile } from '../../lib/json-file';
  import { say } from '../../lib/language.svelte';
  import { recall, remember } from '../../lib/storage';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import type { ScenarioDraft } from './draft';
  import {
    draftOf,
    parseForRoom,
    problemsInClass,
    problemsOf,
    tidied,
    withScenario,
  } from './draft';
  import { withAlgorithm } from './edit-processes';
  import ScenarioEditor from './ScenarioEditor.svelte';
  import VariantPicker from './VariantPicker.svelte';

  interface Props {
    initial: Scenario;
    /** The draft is kept under this key, through closing the form or reloading the page. */
    draftKey: string;
    onuse: (scenario: Scenario) => void;
  }

  let { initial, draftKey, onuse }: Props = $props();

  const words = $derived(say(SCENARIO_WORDS));
  const firstDraft = (): ScenarioDraft =>
    recall<ScenarioDraft>('sessionStorage', draftKey) ?? draftOf(initial);
  let draft = $state.raw(firstDraft());
  let file = $state.raw<{ name: string; refusal?: string }>();
  let form: HTMLElement;

  function edit(changed: ScenarioDraft): void {
    draft = changed;
    file = undefined;
    remember('sessionStorage', draftKey, changed);
  }

  /** Each problem is already shown by its field, so this only leads there. */
  function unless(problems: readonly Problem[], act: (scenario: Scenario) => void): void {
    if (problems.length > 0) form.querySelector<HTMLElement>('[role="alert"][tabindex]')?.focus();
    else act(tidied(draft.scenario));
  }

  function save(scenario: Scenario): void {
    downloadJson(`${scenario.algorithm}-scenario.json`, scenario);
  }

  async function load(picked: File): Promise<void> {
    const { name } = picked;
    try {
      edit(draftOf(parseForRoom(await readJsonFile(picked))));
      file = { name };
    } catch (error) {
      file = { name, refusal: describeInvalidFile(error) };
    }
  }
</script>

<!-- Not a <form>: Enter puts a field’s text into the draft, and must not finish it. -->
<div class="stack" bind:this={form}>
  <VariantPicker
    value={draft.scenario.algorithm}
    onchange={(name) => edit(withScenario(draft, withAlgorithm(draft.scenario, name)))}
  />
  <ScenarioEditor {draft} onchange={edit} />
  <div class="row footer">
    <button type="button" class="primary" onclick={() => unless(problemsInClass(draft), onuse)}>
      {words.use}
    </button>
    <button type="button" onclick={() => unless(problemsOf(draft), save)}>{words.save}</button>
    <FileButton label={words.load} accept=".json" onpick={load} />
    <span class="muted" role="status">{file && !file.refusal ? words.loaded(file.name) : ''}</span>
  </div>
  {#if file?.refusal}
    <p
      class="problem"
      role="alert"
      {@attach (message) => message.scrollIntoView({ block: 'nearest' })}
    >
      {`${words.notLoaded(file.name)}\n${file.refusal}`}
    </p>
  {/if}
</div>

<style>
  .footer {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .problem {
    white-space: pre-line;
  }
</style>
