import type { Message } from '../../shared/model/message';
import { fieldsOn } from '../../shared/model/message';
import type { KnownInput } from '../../shared/referee/knowledge';
import type { ExportRow } from './parse-export';
import type { AcknowledgedMove, SocketStudent, SocketTeacher } from './socket-client';

export interface ExportAudit {
  /** Acknowledged, and not in the export. */
  lost: string[];
  /** In the export as a student's, and acknowledged to nobody: doubled, or never answered. */
  unacknowledged: string[];
}

function inputCell(input: KnownInput): string {
  if (input.type !== 'message') return input.type;
  return typeof input.from === 'number' ? `from ${input.from}` : 'from a neighbour';
}

function messageCell(message: Message): string {
  const ids = fieldsOn(message)
    .flatMap((name) => message[name])
    .join(' ');
  return `${message.kind}${ids && `(${ids})`}>${message.to}`;
}

function describeAcknowledged(name: string, move: AcknowledgedMove): string {
  const { run, process, input, answer, verdict = 'withheld' } = move;
  const sent = answer.sends.map(messageCell).join(' ');
  const cells = [name, run, process, inputCell(input), sent, answer.leader, verdict];
  return cells.join(' | ');
}

/** Leaves out what the export knows and the student was not told. */
function describeRow(row: ExportRow): string {
  const fromNeighbour = row.Algorithm?.startsWith('ring') && row.Input?.startsWith('from');
  const input = fromNeighbour ? 'from a neighbour' : row.Input;
  const verdict = row.Mode === 'guided' ? row.Verdict : 'withheld';
  const where = [row.Name, row.Run, row.Process];
  return [...where, input, row.Sent, row['Leader named'], verdict].join(' | ');
}

/** Holds an export by move against what these students, all of the room's, were acknowledged. */
export function auditRows(rows: ExportRow[], students: SocketStudent[]): ExportAudit {
  const surplus = new Map<string, number>();
  const count = (move: string, amount: number): unknown =>
    surplus.set(move, (surplus.get(move) ?? 0) + amount);

  for (const { name, acknowledged } of students) {
    for (const move of acknowledged) count(describeAcknowledged(name, move), -1);
  }
  for (const row of rows) {
    if (row['Played by'] !== 'bot') count(describeRow(row), 1);
  }

  const listed = (sign: number): string[] =>
    [...surplus].flatMap(([move, amount]) => Array<string>(Math.max(0, sign * amount)).fill(move));
  return { lost: listed(-1), unacknowledged: listed(1) };
}

export async function auditExport(
  teacher: SocketTeacher,
  students: SocketStudent[],
): Promise<ExportAudit> {
  return auditRows(await teacher.exported('moves'), students);
}
