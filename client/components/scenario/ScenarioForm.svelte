<script lang="ts">
  import { LIMITS } from '../../../shared/model/limits';
  import type { Path } from '../../../shared/model/problems';
  import type { Scenario } from '../../../shared/model/scenario';
  import { InvalidFile, parseJson } from '../../../shared/model/schema';
  import { downloadJson } from '../../lib/download';
  import { say } from '../../lib/language.svelte';
  import { recall, remember } from '../../lib/storage';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import type { Draft } from './draft';
  import { draftOf, parseForRoom, scenarioOf } from './draft';
  import { describeInvalidFile, problemSentence } from '../../lib/invalid-file';
  import ScenarioFields from './ScenarioFields.svelte';

  interface Props {
    initial: Scenario;
    /** What was typed is kept under this key, through closing the form or reloading the page. */
    draftKey: string;
    onuse: (scenario: Scenario) => void;
  }

  let { initial, draftKey, onuse }: Props = $props();

  const words = $derived(say(SCENARIO_WORDS));
  const firstDraft = (): Draft => recall<Draft>('sessionStorage', draftKey) ?? draftOf(initial);
  let draft = $state(firstDraft());
  let problems = $state('');
  let loaded = $state('');
  let filePicker: HTMLInputElement;

  $effect(() => remember('sessionStorage', draftKey, draft));

  function labelOf([field, part]: Path): string | undefined {
    if (typeof part === 'number' && field === 'events') return words.event(part + 1);
    if (typeof part === 'number' && field === 'slowLinks') return words.slowLink(part + 1);
    const { processes, down, events, delay, budget, answer, coordinator } = words;
    const labels = { processes, down, events, delay, budget, answer, coordinator };
    return labels[(field === 'timeouts' ? part : field) as keyof typeof labels];
  }

  function whenValid(act: (scenario: Scenario) => void): void {
    problems = loaded = '';
    try {
      act(scenarioOf(draft));
    } catch (error) {
      if (!(error instanceof InvalidFile)) throw error;
      problems = error.problems.map((each) => problemSentence(each, labelOf(each.path))).join('\n');
    }
  }

  function use(event: SubmitEvent): void {
    event.preventDefault();
    whenValid(onuse);
  }

  function save(): void {
    whenValid((scenario) => downloadJson(`${scenario.algorithm}-scenario.json`, scenario));
  }

  async function load(file: File): Promise<void> {
    problems = loaded = '';
    if (file.size > LIMITS.fileBytes) {
      problems = `${words.notLoaded(file.name)}\n${words.tooBig(LIMITS.fileBytes / 1e6)}`;
      return;
    }
    try {
      draft = draftOf(parseForRoom(parseJson(await file.text())));
      loaded = words.loaded(file.name);
    } catch (error) {
      problems = `${words.notLoaded(file.name)}\n${describeInvalidFile(error)}`;
    }
  }

  function loadPicked(): void {
    const file = filePicker.files?.[0];
    // Or picking the same file again, once mended, would not count as a change.
    filePicker.value = '';
    if (file) void load(file);
  }
</script>

<form class="stack" onsubmit={use}>
  <ScenarioFields bind:draft />
  <div class="stack footer">
    {#if problems}<p class="problem" role="alert">{problems}</p>{/if}
    <div class="row">
      <button class="primary">{words.use}</button>
      <button type="button" onclick={save}>{words.save}</button>
      <button type="button" onclick={() => filePicker.click()}>{words.load}</button>
      <span class="muted" role="status">{loaded}</span>
    </div>
  </div>
  <input type="file" accept=".json" hidden onchange={loadPicked} bind:this={filePicker} />
</form>

<style>
  .footer {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .problem {
    white-space: pre-line;
  }
</style>
