<!-- Whose mark goes to which row, and which rows have none. -->
<script lang="ts">
  import type { RosterReport } from '../../../../../shared/gradebook/report';
  import Few from '../../../../controls/Few.svelte';
  import { say } from '../../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../../locales/console-students';
  import { GRADEBOOK_WORDS } from '../../../../locales/gradebook';
  import type { RoomActions } from '../../room-actions';
  import CorrectButton from '../../students/CorrectButton.svelte';
  import { figureText } from '../../totals';

  let { report, room }: { report: RosterReport; room: RoomActions } = $props();

  const words = $derived(say(GRADEBOOK_WORDS));
  const pairs = $derived([...report.pairs].sort((a, b) => Number(b.differs) - Number(a.differs)));
  const differing = $derived(pairs.filter(({ differs }) => differs).length);
</script>

{#if pairs.length > 0}
  <details>
    <summary>
      {words.pairs(pairs.length)}
      {#if differing > 0}· <span class="problem">{words.differing(differing)}</span>{/if}
    </summary>
    <Few items={pairs} first={20}>
      {#snippet children(shown)}
        <table class="ledger">
          <thead>
            <tr>
              <th scope="col">{words.joinedAs}</th>
              <th scope="col">{words.onRoster}</th>
              <th scope="col">{say(RESULTS_WORDS).figures.score}</th>
            </tr>
          </thead>
          <tbody>
            {#each shown as pair (pair.id)}
              <tr>
                <th scope="row">
                  <bdi>{pair.name}</bdi> <small class="muted">{pair.studentNumber}</small>
                </th>
                <td>
                  <bdi>{pair.listedAs || pair.studentNumber}</bdi>
                  {#if pair.differs}
                    <small class="problem">{words.differs}</small>
                    <CorrectButton student={pair} {room} />
                  {/if}
                </td>
                <td>{figureText(pair.score)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Few>
  </details>
{/if}

{#if report.noWork.length > 0}
  <details>
    <summary>{words.noWork(report.noWork.length)}</summary>
    <Few items={report.noWork} first={20}>
      {#snippet children(shown)}
        <ul class="lines">
          {#each shown as { name, studentNumber }, index (index)}
            <li><bdi>{name}</bdi> <bdi class="muted">{studentNumber}</bdi></li>
          {/each}
        </ul>
      {/snippet}
    </Few>
  </details>
{/if}

<style>
  thead th:first-child {
    width: 45%;
  }
</style>
