// The phases of a round in which tables play.
import { algorithmNamed } from '../../algorithms';
import type { ElectionPhase } from '../../protocol';
import { ELECTION_PHASES } from '../../protocol';
import { mishapsIn } from '../../teaching/questions';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { LectureEvent } from './events';
import type { Doing, Lecture, Table, TableRun } from './lecture';
import { currentRound, isRunning, mainPhase, shownTable, tablesOf } from './lecture';
import type { Press } from './press';
import { phaseSet, pressTo } from './press';
import { callsOf } from './talk';

/** The round's own run at each table: the one that was predicted, or kept a secret. */
export const firstRun = ({ runs }: Table): TableRun => runs[0] as TableRun;

/** The projected table or, if that was not asked anything, the first that was. */
export function tableWithAnswers(lecture: Lecture): Table | undefined {
  const tables = [shownTable(lecture), ...tablesOf(lecture)];
  return tables.find((table) => table && callsOf(firstRun(table)).length > 0) ?? tables[0];
}

export function phasesOf(lecture: Lecture): ElectionPhase[] {
  const round = currentRound(lecture)?.round;
  if (round?.kind !== 'election') return [];
  const { traitor, algorithm, discuss, modelAnswer } = detailsOf(round);
  const runs = tablesOf(lecture).map(firstRun);
  const predicts = runs.some(({ predictions }) => predictions.length > 0);
  const talks = runs.some(({ isSecret, asked }) => isSecret || asked?.talk.length);
  const has: Record<ElectionPhase, unknown> = {
    predict: predicts,
    play: true,
    talk: talks,
    reveal: traitor || runs.some(({ scenario }) => mishapsIn(scenario).length > 0),
    replay: true,
    answers: predicts || (talks && !traitor),
    // Where routine messages never stop, a count tells only how long the run was watched.
    summary: !traitor && !algorithmNamed(algorithm).pulse,
    discuss,
    'model-answer': modelAnswer,
  };
  return ELECTION_PHASES.filter((phase) => has[phase]);
}

/** The run that the slowest table is at. A table that has gone on by itself holds nobody back. */
export function hallsTurn(lecture: Lecture): number {
  const { courseIndex, round } = currentRound(lecture) ?? {};
  const tables = tablesOf(lecture).filter(({ run }) => run.courseIndex === courseIndex);
  return Math.min(
    round?.kind === 'election' ? detailsOf(round).runs : 1,
    ...tables.map(({ turn }) => turn),
  );
}

export function hurry(lecture: Lecture, tables: readonly Table[]): LectureEvent[] {
  return tables
    .filter(({ run }) => isRunning(lecture, run) && !run.hurried)
    .map(({ run }) => ({ type: 'hurried', task: run.id }));
}

/** Goes to a phase. Whatever follows play, no table is left half done, which costs nobody a mark. */
export function pressToPhase(
  lecture: Lecture,
  at: ElectionPhase,
  turn = hallsTurn(lecture),
): Press {
  const table = shownTable(lecture) as Table;
  const isPlaying = ['play', 'talk'].includes(mainPhase(lecture).at);
  const lastToFinish = { play: turn - 1, talk: turn }[at as string] ?? Infinity;
  const behind = isPlaying ? tablesOf(lecture).filter((one) => one.turn <= lastToFinish) : [];
  const hurried = hurry(lecture, behind);
  const doings: Partial<Record<ElectionPhase, Doing>> = {
    play: { at: 'play', turn },
    talk: { at: 'talk', turn },
    replay: { at: 'replay', run: table.run.id, position: 1 },
    answers: { at: 'answers', index: 0 },
  };
  const set = phaseSet(lecture, doings[at] ?? ({ at } as Doing));
  const beginsRun =
    at === 'play' && (turn > hallsTurn(lecture) || !currentRound(lecture)?.hasBegun);
  return {
    to: beginsRun && turn > 1 ? 'next-run' : at,
    interrupts: hurried.length > 0 || undefined,
    events: () => [...hurried, { ...set, beginsRun: beginsRun || undefined }],
  };
}

export function nextInElection(lecture: Lecture, skip = false): Press | undefined {
  const { phase } = lecture;
  if (phase.at === 'answers' && !skip) {
    const { length } = callsOf(firstRun(tableWithAnswers(lecture) as Table));
    if (phase.index + 1 < length) return pressTo(lecture, { ...phase, index: phase.index + 1 });
  }
  if (phase.at === 'play' || phase.at === 'talk') {
    const turn = Math.max(phase.turn, hallsTurn(lecture));
    const mustTalk = tablesOf(lecture).some((one) => one.run.isSecret && one.turn <= turn);
    if (phase.at === 'play' && mustTalk) return pressToPhase(lecture, 'talk', turn);
    const { runs } = detailsOf(firstRun(shownTable(lecture) as Table).election);
    if (turn < runs) return pressToPhase(lecture, 'play', turn + 1);
  }
  const from = ELECTION_PHASES.indexOf(phase.at === 'play' ? 'talk' : (phase.at as ElectionPhase));
  const next = phasesOf(lecture).find((at) => ELECTION_PHASES.indexOf(at) > from);
  return next && pressToPhase(lecture, next);
}
