import { readFault } from '../model/fault';
import type { Language } from '../model/language';
import { payloadKey } from '../model/message';
import type { Happening } from '../sim/state';
import { aftermathOf } from './aftermath';
import { sameMessages } from './differences';
import { Phrasing } from './phrasing';
import type { FaultRecord, MoveRecord, StepRecord } from './run';
import { Standings } from './standings';
import type { Timeline, TimelineRow } from './timeline';
import { processesIn } from './wording';

export interface Narration {
  /** Only `mistake` and `refused` blame anyone. */
  tone: 'plain' | 'mistake' | 'refused' | 'knock-on' | 'aside';
  /** "Step 5, the only mistake." */
  heading: string;
  /** What was done, and what followed. */
  text: string;
  /** What was done, without what followed. */
  gist: string;
  /** The rule in force. */
  rule?: { when: string; then: string };
}

interface Telling {
  tone: Narration['tone'];
  remark?: string;
  sentences: string[];
}

function tellHappenings(phrasing: Phrasing, happenings: readonly Happening[]): string[] {
  const { words } = phrasing;
  return happenings.flatMap((happening) => {
    const { tick } = happening;
    if (happening.type === 'lost' || happening.type === 'routine') return [];
    if (happening.type === 'crash') return words.crashed(`P${happening.process}`, tick);
    if (happening.type === 'recover') return words.recovered(`P${happening.process}`, tick);
    return `${words.atTick(tick)} ${phrasing.fault(happening)}`;
  });
}

function tellLosses({ words, language }: Phrasing, record: StepRecord): string[] {
  if (record.type === 'fault') return [];
  const lost = new Set(record.happenings.map((event) => event.type === 'lost' && event.serial));
  const receivers = record.envelopes
    .filter(({ serial, noise }) => lost.has(serial) || noise === 'lost')
    .map(({ process }) => process);
  return receivers.length > 0 ? [words.lostTo(processesIn(language, [...new Set(receivers)]))] : [];
}

function tellFault(phrasing: Phrasing, { step, happenings, input }: FaultRecord): string[] {
  const fault = readFault(step);
  // A fault that took effect is the first of its own happenings.
  const [first] = happenings;
  const sameProcess =
    !('process' in fault) || (first && 'process' in first && first.process === fault.process);
  const own = first?.type === fault.type && sameProcess;
  return [
    phrasing.fault(fault),
    ...(own || input ? [] : [phrasing.words.fault.noEffect]),
    ...tellHappenings(phrasing, happenings.slice(own ? 1 : 0)),
  ];
}

function tellContrast(phrasing: Phrasing, table: MoveRecord, correct?: MoveRecord): string[] {
  const { words } = phrasing;
  if (!correct) return [words.noTwin];
  const [got, twin] = [table.input, correct.input];
  if (
    got.type === 'message' &&
    twin.type === 'message' &&
    payloadKey(got.message) !== payloadKey(twin.message)
  ) {
    return [words.gotInCorrectRun(phrasing.payload(twin.message))];
  }
  const sameDeed =
    sameMessages(table.applied?.sends ?? [], correct.expected.sends) &&
    table.applied?.leader === correct.expected.leader;
  if (!sameDeed) return [words.inCorrectRun(phrasing.deed(correct))];
  return correct.leader === null ? [] : [words.keepsNaming(`P${correct.leader}`)];
}

function tellMove(
  phrasing: Phrasing,
  timeline: Timeline,
  position: number,
  row: Exclude<TimelineRow, { type: 'fault' }>,
): Telling {
  const { words } = phrasing;
  const { remarks } = words;
  const move = row.type === 'correct-only' ? row.correct : row.table;
  if (row.type === 'refused') {
    return {
      tone: 'refused',
      remark: remarks.refused,
      sentences: [words.tried(phrasing.slips(move))],
    };
  }
  if (move.verdict === 'wrong') {
    const { mistakes } = timeline;
    const remark =
      mistakes.length === 1
        ? remarks.onlyMistake
        : remarks.mistake(mistakes.indexOf(position) + 1, mistakes.length);
    const sentences = [
      words.it(phrasing.slips(move)),
      ...aftermathOf(phrasing, timeline, position, move),
    ];
    return { tone: 'mistake', remark, sentences };
  }

  const deed = words.it(phrasing.deed(move));
  if (row.type === 'correct-only') {
    const remark = timeline.diverges ? remarks.correctOnly : remarks.unplayed;
    return { tone: 'aside', remark, sentences: [deed] };
  }
  if (move.verdict === 'unscored')
    return { tone: 'aside', remark: remarks.unscored, sentences: [deed] };
  if (row.type === 'same')
    return { tone: 'plain', sentences: [deed, ...tellLosses(phrasing, move)] };
  const sentences = [deed, words.rightByItsLights, ...tellContrast(phrasing, move, row.correct)];
  return { tone: 'knock-on', remark: remarks.knockOn, sentences };
}

function tellBeginning({ words, language }: Phrasing, { table }: Timeline): Narration {
  const down = [...new Standings(table).down];
  const text =
    down.length > 0 ? words.downAtFirst(processesIn(language, down), down.length) : words.allUp;
  return { tone: 'plain', heading: words.beginning, text, gist: text };
}

/** One position of a timeline in plain words. */
export function narrate(timeline: Timeline, position: number, language: Language): Narration {
  const { algorithm } = timeline.table.world;
  const phrasing = new Phrasing(algorithm, language, timeline.table.world.scenario.processes);
  const { words } = phrasing;
  const row = timeline.rows[position - 1];
  if (!row) return tellBeginning(phrasing, timeline);
  if (row.type === 'fault') {
    const text = tellFault(phrasing, row.table).join(' ');
    return { tone: 'aside', heading: words.step(position, words.remarks.fault), text, gist: text };
  }

  const move = row.type === 'correct-only' ? row.correct : row.table;
  const { tone, remark, sentences } = tellMove(phrasing, timeline, position, row);
  const rule = algorithm.rules[move.rule];
  const { input } = move;
  const tell = (doings: string[]): string =>
    [
      phrasing.input(input),
      ...doings,
      // Otherwise its sender seems to have made a move that it never made.
      ...(input.type === 'message' && input.routine ? [words.repeated(`P${input.from}`)] : []),
      ...timeline.rivalries
        .filter(({ from, stale }) => from === row.table && !stale)
        .map(() => words.rivalry),
      ...tellHappenings(phrasing, move.happenings),
    ].join(' ');
  return {
    tone,
    heading: words.step(position, remark),
    text: tell(sentences),
    gist: tell(sentences.slice(0, 1)),
    rule: rule && { when: rule.when[language], then: rule.then[language] },
  };
}
