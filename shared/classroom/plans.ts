import { algorithmNamed } from '../algorithms';
import type { Algorithm } from '../model/algorithm';
import type { Language, Localized } from '../model/language';
import type { Scenario } from '../model/scenario';
import { playableProcesses } from '../model/scenario';
import type { Briefing, Plan, RoundListing } from '../protocol';
import type { CourseRound, ElectionRound } from '../teaching/course/course';
import { isElectionRound } from '../teaching/course/course';
import type { RoundDetails } from '../teaching/course/details';
import { detailsOf } from '../teaching/course/details';
import { lessonNamed, LESSONS } from '../teaching/lessons';
import type { Lesson } from '../teaching/lessons/lesson';
import { puzzleNamed } from '../teaching/puzzles';
import type { Puzzle } from '../teaching/puzzles/puzzle';
import { isSecret } from './hunt';
import type { Room, Table } from './room';
import { isTableOver, studentsAt } from './tables';

/** The plan as a course file would have it. */
export function roundOf(plan: Plan): CourseRound {
  if ('puzzle' in plan) return { puzzle: plan.puzzle };
  if (!('choices' in plan)) {
    // Last, whether or not the log has dropped it, so that a restart changes nothing.
    const { vary = false, ...rest } = plan;
    return { ...rest, vary };
  }
  const { question, choices, answer } = plan;
  return { question, choices, answer };
}

/** Undefined for a round with no tables: a puzzle or a choice. */
export function electionOf(plan: Plan): ElectionRound | undefined {
  const round = roundOf(plan);
  return isElectionRound(round) ? round : undefined;
}

/** A lesson that a later release has dropped still opens, without its texts. */
export function textsOf(
  plan: Plan,
): Pick<RoundDetails, 'title' | 'briefing' | 'discuss' | 'modelAnswer'> {
  const round = plan.scenario || lessonOf(plan) ? electionOf(plan) : undefined;
  return round ? detailsOf(round) : {};
}

export function lessonOf(plan: Plan): Lesson | undefined {
  return plan.lesson === undefined ? undefined : lessonNamed(plan.lesson);
}

export function puzzleOf(plan: Plan): Puzzle | undefined {
  return 'puzzle' in plan ? puzzleNamed(plan.puzzle) : undefined;
}

/** What is played now for a plan that may be an older one. */
export function currentPlan(plan: Plan): Plan {
  const puzzle = puzzleNamed(lessonOf(plan)?.replacedByPuzzle ?? '');
  return puzzle
    ? { puzzle: puzzle.id, algorithm: puzzle.scenario.algorithm, mode: 'guided' }
    : plan;
}

export function algorithmOf(plan: Plan): string {
  return plan.scenario ? plan.scenario.algorithm : plan.algorithm;
}

export function listingOfRound(number: number, plan: Plan): RoundListing {
  const title = 'choices' in plan ? plan.question : plan.scenario && plan.title;
  const puzzle = puzzleOf(plan)?.id;
  return {
    number,
    title,
    lesson: plan.lesson,
    puzzle,
    algorithm: algorithmOf(plan),
    counted: true,
  };
}

/** The algorithm as it was when the run was played. */
export function rulesOf({ scenario, rules }: { scenario: Scenario; rules: number }): Algorithm {
  return algorithmNamed(scenario.algorithm, rules);
}

/** For a phone, which reads no other language than the one it connected with. */
export function only(language: Language | undefined, text: Localized): Localized {
  return language ? ({ [language]: text[language] } as Localized) : text;
}

/** The question itself is kept back until it is asked. */
const CHOICE_TITLE = { en: 'A question', es: 'Una pregunta', pt: 'Uma pergunta' };

function makeBriefing(plan: Plan, language?: Language): Briefing {
  const algorithm = algorithmOf(plan);
  const puzzle = puzzleOf(plan);
  if (puzzle) {
    const lesson = { title: only(language, puzzle.title), briefing: only(language, puzzle.task) };
    return { algorithm, mode: plan.mode, lesson, tableless: 'puzzle' };
  }
  if ('choices' in plan) {
    const lesson = { title: only(language, CHOICE_TITLE) };
    return { algorithm, mode: plan.mode, lesson, tableless: 'choice' };
  }
  const { title, briefing, discuss: question } = textsOf(plan);
  const lesson = (title ?? briefing ?? question) && {
    id: plan.lesson,
    title: only(language, title ?? algorithmNamed(algorithm).label),
    briefing: briefing && only(language, briefing),
    question: question && only(language, question),
  };
  return { algorithm, mode: plan.mode, closedBook: plan.closedBook || undefined, lesson };
}

/** Every student's view holds two, and is made again at each of their moves. Frozen, they are not compared. */
const briefings = new WeakMap<Plan, Map<Language | undefined, Briefing>>();

export function briefingOf(plan: Plan, language?: Language): Briefing {
  const known = briefings.get(plan)?.get(language);
  if (known) return known;
  const briefing = Object.freeze(makeBriefing(plan, language));
  Object.freeze(briefing.lesson);
  briefings.set(plan, new Map(briefings.get(plan)).set(language, briefing));
  return briefing;
}

/** How many seats a table of this plan can have. */
export function seatRange(plan: Plan): { min: number; max: number } {
  if (!plan.scenario) return lessonOf(plan)?.seats(plan.algorithm) ?? { min: 0, max: 0 };
  const seats = playableProcesses(plan.scenario).length;
  return { min: seats, max: seats };
}

/** The next lesson of the course that this many students can play at a table by themselves. */
function planAfter(plan: Plan, students: number): Plan | undefined {
  const current = lessonOf(plan);
  if (!current) return undefined;
  for (const lesson of LESSONS.slice(LESSONS.indexOf(current) + 1)) {
    if (lesson.staging) continue;
    const same = lesson.algorithms.find((name) => name === algorithmOf(plan));
    const algorithm = same ?? lesson.algorithms[0];
    if (lesson.seats(algorithm).max < students) continue;
    return { lesson: lesson.id, algorithm, mode: lesson.mode ?? plan.mode, vary: plan.vary };
  }
  return undefined;
}

/** What a finished table may go on to by itself. */
export function nextPlanAt(room: Room, table: Table): Plan | undefined {
  if (!room.settings.selfPaced || table.closed || !isTableOver(table)) return undefined;
  if (isSecret(table.stored)) return undefined;
  const students = studentsAt(table).length;
  const { plan } = table.stored;
  const played = lessonOf(plan)?.staging !== 'demonstration';
  return played && students > 0
    ? planAfter(plan, Math.min(students, seatRange(plan).max))
    : undefined;
}
