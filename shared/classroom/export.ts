import { algorithmNamed } from '../algorithms';
import type { Language } from '../model/language';
import type { Message } from '../model/message';
import { valuesOn } from '../model/kinds';
import type { InputName, RunFile } from '../model/run-file';
import { isMove, rulesField, RUN_FORMAT } from '../model/run-file';
import type { HomeworkResult, RuleRecord, RunId } from '../protocol';
import type { MarkCounts } from '../referee/marks';
import { accuracy, MARKS, offered, participation, score } from '../referee/marks';
import { HOMEWORK_COLUMNS, MARK_COLUMNS, MOVE_COLUMNS, STUDENT_COLUMNS } from './export-columns';
import { isHomework } from './homework/attempts';
import { bestRuns } from './homework/results';
import { isSecret } from './hunt';
import { isCounted, isExcused, personOf, resultsOf } from './marks';
import type { Room, StoredRun } from './room';

export type Row = (string | number)[];

function scoreCell(counts?: MarkCounts): number | '' {
  return (counts && score(counts)) ?? '';
}

function markCells(counts?: MarkCounts): Row {
  return counts ? [accuracy(counts) ?? '', participation(counts) ?? ''] : ['', ''];
}

export function homeworkColumns({ homework }: Room, language: Language): Row {
  return homework ? HOMEWORK_COLUMNS[language] : [];
}

export function homeworkCells(result?: HomeworkResult): Row {
  return result ? [Number(result.late), result.scoreInTime ?? ''] : [];
}

/** One row a student: the totals, a score for each rule that came up, then the marks by round. */
export function* studentRows(room: Room, language: Language): Iterable<Row> {
  const results = resultsOf(room);
  const keyOf = ({ algorithm, rule }: RuleRecord): string => `${algorithm}/${rule}`;
  const rules = new Map(results.flatMap((each) => each.rules).map((one) => [keyOf(one), one]));
  const rounds = room.rounds.filter(({ counted }) => counted).map(({ number }) => number);
  const words = MARK_COLUMNS[language];
  const figures = [words.accuracy, words.participation];
  yield [
    ...STUDENT_COLUMNS[language],
    ...[...rules.values()].map(({ algorithm, rule }) => {
      const { label, rules: texts } = algorithmNamed(algorithm);
      return `${label[language]}: ${texts[rule]?.when[language] ?? rule} (%)`;
    }),
    ...figures,
    words.removed,
    ...rounds.flatMap((round) => figures.map((figure) => `${words.round} ${round}: ${figure}`)),
    ...homeworkColumns(room, language),
  ];

  for (const { name, studentNumber = '', total, removed, ...result } of results) {
    yield [
      name,
      studentNumber,
      offered(total),
      ...MARKS.map((mark) => total[mark]),
      scoreCell(total),
      ...[...rules.keys()].map((key) => scoreCell(result.rules.find((one) => keyOf(one) === key))),
      ...markCells(total),
      Number(removed),
      ...rounds.flatMap((number) => markCells(result.rounds.find(({ round }) => round === number))),
      ...homeworkCells(result.homework),
    ];
  }
}

function inputCell(on: InputName): string {
  return typeof on === 'string' ? on : `from ${on.from}`;
}

function messageCell(algorithm: string, message: Message): string {
  const ids = valuesOn(algorithmNamed(algorithm), message);
  return `${message.kind}${ids.length > 0 ? `(${ids.join(' ')})` : ''}>${message.to}`;
}

function* rowsOfRun(room: Room, run: StoredRun, counts: boolean): Iterable<Row> {
  const { id, round, table, plan, scenario } = run;
  for (const [index, played] of run.steps.entries()) {
    const { step, move, player } = played;
    if (index < run.inherited || !move || !isMove(step)) continue;
    const entry = player === undefined ? undefined : room.everyone.get(player);
    const { name = '', studentNumber = '' } = entry ? personOf(entry) : {};
    const where = [round, table, id, index + 1, plan.lesson ?? '', scenario.algorithm, plan.mode];
    const who = [name, studentNumber, step.process, move.bot ? 'bot' : 'student'];
    const answer = [
      step.sends.map((message) => messageCell(scenario.algorithm, message)).join(' '),
      step.leader === null ? 'nobody' : (step.leader ?? ''),
    ];
    const judgement = [move.verdict, move.attempt, move.hints];
    const mark = entry && !isExcused(entry, played) ? played.mark : undefined;
    const marking = [mark ?? '', Number(mark !== undefined && counts && isCounted(room, round))];
    yield [...where, ...who, inputCell(step.on), move.rule, ...answer, ...judgement, ...marking];
  }
}

/** One row a move, refused tries included. Cells use the run file's words in every language. */
export function* moveRows(room: Room, language: Language): Iterable<Row> {
  yield MOVE_COLUMNS[language];
  const best = isHomework(room) ? bestRuns(room) : undefined;
  for (const run of room.runs.values()) yield* rowsOfRun(room, run, best?.has(run.id) ?? true);
}

/** A run that is still played or hunted through would give its answers away, so only the teacher gets it. */
export function runFileOf(room: Room, id: RunId, isTeacher: boolean): RunFile | undefined {
  const run = room.runs.get(id);
  if (!run || !(isTeacher || (run.end && !isSecret(run)))) return undefined;
  const steps = run.steps.map(({ step }) => step);
  return {
    format: RUN_FORMAT,
    ...rulesField(run.rules),
    scenario: run.scenario,
    mode: run.plan.mode,
    steps,
  };
}
