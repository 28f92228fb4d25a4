<!-- What the file's mark is, and the steps that import it. -->
<script lang="ts">
  import type { Figure } from '../../../../../shared/gradebook/figures';
  import { FIGURES, MAXIMUM } from '../../../../../shared/gradebook/figures';
  import type { Platform } from '../../../../../shared/gradebook/platforms';
  import { PLATFORMS } from '../../../../../shared/gradebook/platforms';
  import type { RosterReport } from '../../../../../shared/gradebook/report';
  import Choice from '../../../../controls/Choice.svelte';
  import NumberField from '../../../../controls/NumberField.svelte';
  import Switch from '../../../../controls/Switch.svelte';
  import { locale, say } from '../../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../../locales/console-students';
  import { GRADEBOOK_WORDS, IMPORT_STEPS } from '../../../../locales/gradebook';
  import type { RoomActions } from '../../room-actions';

  interface Props {
    report: RosterReport;
    isHomework: boolean;
    room: RoomActions;
  }

  let { report, isHomework, room }: Props = $props();

  const words = $derived(say(GRADEBOOK_WORDS));
  let figure = $state<Figure>('score');
  let max = $state<number | null>(MAXIMUM.usual);
  let zeros = $state(false);
  let byDeadline = $state(false);
  let chosen = $state<Platform>();
  const platform = $derived(chosen ?? report.platform);
  const steps = $derived(
    say(IMPORT_STEPS)[platform]({
      max: (max ?? MAXIMUM.usual).toLocaleString(locale()),
      key: report.key,
      separator: `“${report.separator.replace('\t', 'Tab')}”`,
    }),
  );

  function nameOf(each: Platform): string {
    return each === 'other'
      ? words.otherPlatform
      : each.replace(/^./, (first) => first.toUpperCase());
  }

  function download(event: SubmitEvent): void {
    event.preventDefault();
    const query = `&mark=${figure}&max=${max}&zeros=${zeros}&by-deadline=${byDeadline}`;
    void room.downloadCsv('gradebook', query);
  }
</script>

<form class="stack" onsubmit={download}>
  <div class="fields">
    <Choice
      dropdown
      label={words.figure}
      options={FIGURES}
      nameOf={(each) => say(RESULTS_WORDS).figures[each]}
      bind:value={figure}
    />
    <NumberField
      label={words.max}
      decimal
      min={MAXIMUM.least}
      max={MAXIMUM.most}
      bind:value={max}
    />
  </div>
  {#if isHomework}
    <Switch
      label={words.byDeadline}
      help={words.late(report.late)}
      on={byDeadline}
      onchange={(on) => void (byDeadline = on)}
    />
  {/if}
  {#if report.noWork.length > 0}
    <Switch
      label={words.zeros(report.noWork.length)}
      help={words.zerosHelp}
      on={zeros}
      onchange={(on) => void (zeros = on)}
    />
  {/if}
  <div><button class="primary">{words.download}</button></div>
  <Choice
    dropdown
    label={words.platform}
    options={PLATFORMS}
    {nameOf}
    value={platform}
    onchange={(each) => void (chosen = each)}
  />
  <ol>
    {#each steps as step, index (index)}<li>{step}</li>{/each}
  </ol>
</form>

<style>
  ol {
    margin: 0;
    padding-inline-start: 1.5rem;
  }
</style>
