import { algorithmNamed } from '../algorithms';
import type { Language, Localized } from '../model/language';
import type { Message } from '../model/message';
import { valuesOn } from '../model/kinds';
import type { InputName, RunFile } from '../model/run-file';
import { isMove, RUN_FORMAT } from '../model/run-file';
import type { RuleRecord, RunId } from '../protocol';
import type { KeptRun, Room, Student } from './room';

export type Row = (string | number)[];

const STUDENT_COLUMNS: Localized<string[]> = {
  en: ['Name', 'Student number', 'Inputs', 'Right', 'With a hint', 'Wrong', 'Missed', 'Score (%)'],
  es: [
    'Nombre',
    'Número de estudiante',
    'Entradas',
    'Aciertos',
    'Con pista',
    'Fallos',
    'Sin responder',
    'Puntuación (%)',
  ],
  pt: [
    'Nome',
    'Matrícula',
    'Entradas',
    'Acertos',
    'Com dica',
    'Erros',
    'Sem resposta',
    'Pontuação (%)',
  ],
};

const MOVE_COLUMNS: Localized<string[]> = {
  en: [
    'Round',
    'Table',
    'Run',
    'Step',
    'Lesson',
    'Algorithm',
    'Mode',
    'Name',
    'Student number',
    'Process',
    'Played by',
    'Input',
    'Rule',
    'Sent',
    'Leader named',
    'Verdict',
    'Try',
    'Hints',
  ],
  es: [
    'Ronda',
    'Mesa',
    'Ejecución',
    'Paso',
    'Lección',
    'Algoritmo',
    'Modo',
    'Nombre',
    'Número de estudiante',
    'Proceso',
    'Jugado por',
    'Entrada',
    'Regla',
    'Enviado',
    'Líder nombrado',
    'Veredicto',
    'Intento',
    'Pistas',
  ],
  pt: [
    'Rodada',
    'Mesa',
    'Execução',
    'Passo',
    'Lição',
    'Algoritmo',
    'Modo',
    'Nome',
    'Matrícula',
    'Processo',
    'Jogado por',
    'Entrada',
    'Regra',
    'Enviado',
    'Líder nomeado',
    'Veredito',
    'Tentativa',
    'Dicas',
  ],
};

/** One row a student, and after the totals a score for each rule that came up in the room. */
export function* studentRows(room: Room, language: Language): Iterable<Row> {
  const students = [...room.students.values()];
  const rules = [...new Map(students.flatMap(({ record }) => [...record]))];
  const ruleColumns = rules.map(([, { algorithm, rule }]) => {
    const { label, rules: texts } = algorithmNamed(algorithm);
    return `${label[language]}: ${texts[rule]?.when[language] ?? rule} (%)`;
  });
  yield [...STUDENT_COLUMNS[language], ...ruleColumns];

  // Whole numbers, because a decimal point reads differently from one locale to the next.
  const percent = (right = 0, offered = 0): number | '' =>
    offered === 0 ? '' : Math.round((100 * right) / offered);
  for (const { name, studentNumber = '', record } of students) {
    const sum = (column: keyof Omit<RuleRecord, 'algorithm' | 'rule'>): number =>
      [...record.values()].reduce((total, counts) => total + counts[column], 0);
    yield [
      name,
      studentNumber,
      ...(['offered', 'right', 'hinted', 'wrong', 'missed'] as const).map(sum),
      percent(sum('right'), sum('offered')),
      ...rules.map(([key]) => percent(record.get(key)?.right, record.get(key)?.offered)),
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

function person(student: Student | undefined): Student | undefined {
  return student?.mergedInto ? person(student.mergedInto) : student;
}

function* rowsOfRun({ id, round, table, plan, scenario, ledger, ...run }: KeptRun): Iterable<Row> {
  for (const [index, { step, move, student }] of ledger.entries()) {
    if (index < (run.inherited ?? 0) || !move || !isMove(step)) continue;
    const { name = '', studentNumber = '' } = person(student) ?? {};
    const where = [round, table, id, index + 1, plan.lesson ?? '', scenario.algorithm, plan.mode];
    const who = [name, studentNumber, step.process, move.bot ? 'bot' : 'student'];
    const answer = [
      step.sends.map((message) => messageCell(scenario.algorithm, message)).join(' '),
      step.leader === null ? 'nobody' : (step.leader ?? ''),
    ];
    const judgement = [move.verdict, move.attempt, move.hints];
    yield [...where, ...who, inputCell(step.on), move.rule, ...answer, ...judgement];
  }
}

/** One row a move, refused tries included. Cells use the run file's words in every language. */
export function* moveRows(room: Room, language: Language): Iterable<Row> {
  yield MOVE_COLUMNS[language];
  for (const run of room.runs.values()) yield* rowsOfRun(run);
}

/** A run that is still going on would give its answers away, so only the teacher gets it. */
export function runFileOf(room: Room, id: RunId, isTeacher: boolean): RunFile | undefined {
  const run = room.runs.get(id);
  if (!run || !(run.end || isTeacher)) return undefined;
  const steps = run.ledger.map(({ step }) => step);
  return { format: RUN_FORMAT, scenario: run.scenario, mode: run.plan.mode, steps };
}
