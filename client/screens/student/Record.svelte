<script lang="ts">
  import type { RuleRecord } from '../../../shared/protocol';
  import { answered, offered, sumMarks } from '../../../shared/referee/marks';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithms } from '../../lib/algorithms';
  import { say } from '../../lib/language.svelte';
  import { ENDING_WORDS } from '../../locales/student/ending';

  let { record = [] }: { record?: RuleRecord[] } = $props();

  const SHORTFALLS = ['hinted', 'wrong', 'missed'] as const;

  const words = $derived(say(ENDING_WORDS));
  const latestFirst = $derived(record.map(({ algorithm }) => algorithm).reverse());

  const total = $derived(sumMarks(record));

  function shortfalls(line: RuleRecord): string {
    return SHORTFALLS.filter((sort) => line[sort] > 0)
      .map((sort) => `${line[sort]} ${words.tally[sort]}`)
      .join(' · ');
  }
</script>

{#if record.length > 0}
  <section class="card stack" style:--gap="0.5rem">
    <h2>{words.record}</h2>
    <p>{words.accuracy(total.right, answered(total))}</p>
    <p>{words.participation(answered(total), offered(total))}</p>
    <Loaded load={() => loadAlgorithms(latestFirst)} version={latestFirst.join()}>
      {#snippet children(algorithms)}{#each algorithms as { name, label, rules } (name)}
          <table>
            <caption class="muted">{say(label)}</caption>
            <tbody>
              {#each record.filter(({ algorithm }) => algorithm === name) as line (line.rule)}
                {const rule = $derived(rules[line.rule])}
                <tr>
                  <th scope="row">
                    {rule ? say(rule.when) : line.rule}
                    <small class="muted">{shortfalls(line)}</small>
                  </th>
                  <td>
                    {line.right} / {answered(line)}
                    <span class="bar" style:--share="{(100 * line.right) / (answered(line) || 1)}%"
                    ></span>
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/each}{/snippet}
    </Loaded>
  </section>
{/if}

<style>
  table {
    border-collapse: collapse;
    font-size: 0.9375rem;
  }

  caption,
  th {
    font-weight: 400;
    text-align: left;
  }

  th,
  td {
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
  }

  td {
    padding-left: 0.75rem;
    font-weight: 700;
    text-align: right;
    white-space: nowrap;
  }

  .bar {
    display: block;
    width: 3rem;
    height: 0.3rem;
    margin-left: auto;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--right) var(--share), var(--line) 0);
  }

  small {
    display: block;
  }
</style>
