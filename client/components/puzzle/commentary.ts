import { readFault } from '../../../shared/model/fault';
import { describeRunOutcome } from '../../../shared/referee/findings';
import { Phrasing } from '../../../shared/referee/phrasing';
import { capitalised } from '../../../shared/referee/wording';
import { isBudgetSpent } from '../../../shared/sim/inputs';
import type { Play } from '../../../shared/teaching/puzzles/play';
import { language, say } from '../../lib/language.svelte';
import { PUZZLE_WORDS } from '../../locales/puzzle';
import { faultsOpenIn } from './options';

/** What the step at `index` did, or the setting if there is none. */
export function describeStep({ run, puzzle }: Play, index: number): string {
  const record = run.records[index];
  if (!record) return say(puzzle.setting);
  const phrasing = new Phrasing(run.world.algorithm, language(), puzzle.scenario.processes);
  if (record.type === 'move') {
    return `${phrasing.input(record.input)} ${say(PUZZLE_WORDS).did(phrasing.deed(record))}`;
  }
  const fault = readFault(record.step);
  if (fault.type !== 'slow' && fault.type !== 'lose') return phrasing.fault(fault);
  const words = say(PUZZLE_WORDS);
  const [from, to] = [`P${fault.from}`, `P${fault.to}`];
  return fault.type === 'slow' ? words.held(from, to, fault.delay) : words.lost(from, to);
}

/** For a run that has come to rest short of the goal. */
export function describeRest(play: Play): string {
  const words = say(PUZZLE_WORDS);
  const { world } = play.run;
  if (isBudgetSpent(world)) return words.outOfMoves(world.moves);
  const outcome = capitalised(say(describeRunOutcome(play.run)));
  const advice = faultsOpenIn(play).length > 0 ? words.faultsRemain : words.notThisTime;
  return `${outcome}. ${advice}`;
}
