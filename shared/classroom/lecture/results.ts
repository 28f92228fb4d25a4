import type { StudentResult } from '../../protocol';
import { offered, sumMarks } from '../../referee/marks';
import type { ReplyCounts, SlipCounts } from '../marks/findings';
import { countReply, countSlips } from '../marks/findings';
import { byRule, countLines, marked, sheetsOf } from '../marks/ledger';
import type { Student } from '../people/students';
import { rulesFor } from '../tasks';
import type { Lecture, TableRun } from './lecture';

/** Every marked input counts the same, in whichever round it came. */
export function lectureResult(lecture: Lecture, student: Student): StudentResult {
  const { id, name, studentNumber, status } = student;
  const sheets = sheetsOf(lecture.marks, student);
  const rounds = [...new Set(sheets.map(({ round }) => round))]
    .sort((a, b) => a - b)
    .map((round) => {
      const lines = sheets.flatMap((sheet) => (sheet.round === round ? sheet.lines : []));
      return { round, ...marked(countLines(lines), lecture.rounding) };
    })
    .filter((counts) => offered(counts) > 0);
  const rules = byRule(sheets.filter(({ round }) => lecture.rounds[round - 1]?.counted));
  const total = marked(sumMarks(rules), lecture.rounding);
  const removed = status !== 'present';
  return { id, name, studentNumber, removed, worked: rounds.length > 0, total, rules, rounds };
}

export function slipsIn(runs: Iterable<TableRun>): SlipCounts {
  const counts: SlipCounts = new Map();
  for (const { id, scenario, slips } of runs) {
    countSlips(counts, { id, algorithm: scenario.algorithm }, slips);
  }
  return counts;
}

export function repliesIn({ tasks }: Lecture): ReplyCounts {
  const counts: ReplyCounts = new Map();
  for (const task of tasks.values()) {
    if (task.kind === 'play') continue;
    for (const reply of task.replies.values()) {
      const tallied = rulesFor(task).tally(task, reply);
      if (tallied) countReply(counts, task.round, tallied);
    }
  }
  return counts;
}
