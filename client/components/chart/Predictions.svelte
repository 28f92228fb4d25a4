<script lang="ts">
  import type { HallSummary } from '../../../shared/protocol';
  import { WINNER_GUESSES } from '../../../shared/protocol/commands';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';
  import { axisEnd, describeSpread, medianOf } from './histogram';
  import Spread from './Spread.svelte';

  let { predictions }: { predictions: NonNullable<HallSummary['predictions']> } = $props();

  const words = $derived(say(SUMMARY_WORDS));
  const { winners, messages, actualWinners, actualMessages, mine } = $derived(predictions);
  const sides = $derived([
    { tally: winners, values: messages, colour: 'var(--outline)', label: words.predicted },
    { tally: actualWinners, values: actualMessages, colour: 'var(--ink)', label: words.happened },
  ]);
  const strips = $derived(
    sides.map((side) => ({ ...side, detail: describeSpread(side.values, words) })),
  );
  const end = $derived(
    axisEnd([medianOf(messages), medianOf(actualMessages)], [...messages, ...actualMessages]),
  );
</script>

<figure>
  <figcaption>{words.whoWins}</figcaption>
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">{words.predicted} <span>({words.students(messages.length)})</span></th>
        <th scope="col">{words.happened} <span>({words.tables(actualMessages.length)})</span></th>
      </tr>
    </thead>
    <tbody>
      {#each WINNER_GUESSES as guess (guess)}
        <tr>
          <th scope="row">
            {words.guesses[guess]}
            {#if mine?.winner === guess}<b>({words.you})</b>{/if}
          </th>
          {#each sides as { tally, values, colour }, index (index)}
            <td>
              <i
                style:width="{(70 * tally[guess]) / (values.length || 1)}%"
                style:background={colour}
              ></i>
              {tally[guess]}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</figure>

<figure>
  <figcaption>
    {words.howMany}
    {#if mine}<span>{words.youSaid(mine.messages)}</span>{/if}
  </figcaption>
  <Spread {strips} {end} />
</figure>

<style>
  figcaption {
    font-size: 1.1em;
    font-weight: 700;
  }

  span,
  tbody th {
    font-weight: 400;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.35em 0.3em 0.35em 0;
    border-bottom: 1px solid var(--line);
    line-height: 1.25;
    text-align: start;
  }

  thead td {
    width: 40%;
  }

  thead span {
    display: block;
    color: var(--muted);
  }

  i {
    display: inline-block;
    height: 1em;
    border-radius: 0 0.2em 0.2em 0;
    vertical-align: -0.15em;
  }
</style>
