<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { ruleList } from '../../../shared/model/algorithm';
  import { say } from '../../lib/language.svelte';

  /** `lit` is the id of the rule in force. */
  let { algorithm, lit }: { algorithm: Algorithm; lit?: string } = $props();
</script>

<div class="stack rule-card">
  <p><strong>{say(algorithm.label)}.</strong> {say(algorithm.summary)}</p>
  <ul>
    {#each ruleList(algorithm) as [id, rule] (id)}
      <li aria-current={id === lit ? 'true' : undefined}>
        <strong>{say(rule.when)}</strong>
        {say(rule.then)}
      </li>
    {/each}
  </ul>
  {#if algorithm.definitions.length > 0}
    <dl>
      {#each algorithm.definitions as definition (definition.name.en)}
        <dt>{say(definition.name)}</dt>
        <dd>{say(definition.meaning)}</dd>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .rule-card {
    font-size: 0.9375rem;
  }

  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.4rem 0.6rem;
    border-top: 1px solid var(--line);
    border-left: 4px solid transparent;
  }

  li strong {
    display: block;
    font-weight: 600;
  }

  li[aria-current] {
    border-left-color: var(--ink);
    background: var(--attention-soft);
  }

  dl {
    padding: 0.6rem 0.85rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  dt {
    font-weight: 700;
  }

  dd + dt {
    margin-top: 0.5rem;
  }
</style>
