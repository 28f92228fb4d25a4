import { algorithmNamed } from '../../../../shared/algorithms';
import type { ProcessId } from '../../../../shared/model/message';
import type { Mode, RunFile } from '../../../../shared/model/run-file';
import type { MarkCounts } from '../../../../shared/referee/marks';
import { countMarks } from '../../../../shared/referee/marks';
import type { Table } from '../../../../shared/referee/table';
import { offersAt } from '../../../../shared/referee/table';
import type { SavedTable } from '../../../../shared/referee/table-views';
import { restoreTable, rulesToRevise, saveTable } from '../../../../shared/referee/table-views';
import type { PendingInput } from '../../../../shared/sim/state';
import { freshSeed } from '../../../lib/fresh-random';
import type { Seats } from './random-scenario';

export interface PracticeOptions {
  algorithm: string;
  seats: Seats;
  mode: Mode;
}

/** All of a practice run, as plain data, so that it outlives a reload. */
export interface Practice {
  /** Tells this run's half-made answers from another's. */
  key: string;
  saved: SavedTable;
  /** The version of the rules that it is played by. */
  rules: number;
  /** Left out when the player has every seat. */
  seat?: ProcessId;
}

export interface Score {
  marks: MarkCounts;
  /** The player's own moves that bots made. They cost nothing. */
  leftToBots: number;
  toRevise: string[];
}

/** The steps that it inherits carry no marks. */
export function practiceOf(
  { scenario, mode, steps, rules = 1 }: Omit<RunFile, 'format'>,
  seat?: ProcessId,
): Practice {
  const saved = { scenario, mode, steps: steps.map((step) => ({ step })), help: [] };
  return { key: `practice-${freshSeed()}`, saved, rules, seat };
}

export function tableOf({ saved, rules }: Practice): Table {
  return restoreTable(algorithmNamed(saved.scenario.algorithm, rules), saved);
}

/** `act` gets a table of its own, so the practice given stays as it is. */
export function after(practice: Practice, act: (table: Table) => void): Practice {
  const table = tableOf(practice);
  act(table);
  return { ...practice, saved: saveTable(table) };
}

function isPlayers({ seat }: Practice, process: ProcessId): boolean {
  return process === (seat ?? process);
}

/** Each oldest first. */
export function offersOf(
  practice: Practice,
  table: Table,
): Record<'player' | 'bots', PendingInput[]> {
  const offers = offersAt(table);
  return {
    player: offers.filter(({ process }) => isPlayers(practice, process)),
    bots: offers.filter(({ process }) => !isPlayers(practice, process)),
  };
}

/** The player has answered or asked for a hint, and the run is not over. */
export function isInProgress(practice: Practice): boolean {
  const { steps, help } = practice.saved;
  const touched = help.length > 0 || steps.some(({ move }) => move && !move.bot);
  return touched && offersAt(tableOf(practice)).length > 0;
}

export function scoreOf(practice: Practice): Score {
  const { steps } = practice.saved;
  const leftToBots = steps.filter(
    ({ step, move }) => move?.bot && 'process' in step && isPlayers(practice, step.process),
  ).length;
  return { marks: countMarks(steps), leftToBots, toRevise: rulesToRevise(steps) };
}
