import { algorithmNamed, algorithmOfRun, ALGORITHMS } from '../../shared/algorithms';
import { parseJson } from '../../shared/model/json';
import type { Algorithm } from '../../shared/model/algorithm';
import { messageKey } from '../../shared/model/message';
import { idsWrittenOn } from '../../shared/model/kinds';
import type { Move, RunFile, Step } from '../../shared/model/run-file';
import type { Fault } from '../../shared/model/fault';
import { isMove } from '../../shared/model/run-file';
import type { Scenario } from '../../shared/model/scenario';
import { readFault } from '../../shared/model/fault';
import { parseRunFile, parseScenario } from '../../shared/model/schema';
import { ROOM_LIMITS } from '../../shared/protocol';
import { finishWithBots } from '../../shared/referee/bots';
import type { Knowledge } from '../../shared/referee/knowledge';
import { knowledgeOf } from '../../shared/referee/knowledge';
import type { Run } from '../../shared/referee/run';
import { playStep, replayRunFile, startRun, toRunFile } from '../../shared/referee/run';
import { outcomeOf } from '../../shared/sim/result';
import { randomOrder } from '../../shared/sim/simulate';
import { COURSE_LIMITS } from '../../shared/teaching/rounds/limits';
import type { Classroom } from '../driver';
import { BOTS_FINISH, FILE_STOPS } from './captions';
import type { DemoOptions } from './options';
import { DemoRefused } from './options';
import type { Demo, Show } from './show';

/** Enough of a faultless, endless run to see that it circles. */
const STEPS_OF_ENDLESS_RUN = 30;

/** A demo of a scenario file or a run file, from the file's text. */
export function demoOfFile(text: string, options: DemoOptions): Demo {
  const content = parseJson(text);
  const isRun = typeof content === 'object' && content !== null && 'steps' in content;
  if (isRun && (options.variant ?? options.seed) !== undefined) {
    throw new DemoRefused('A run file fixes its variant and its order: leave those options out.');
  }
  const file = isRun
    ? parseRunFile(content, ALGORITHMS)
    : faultlessRun(parseScenario(content, ALGORITHMS, COURSE_LIMITS.scenario), options);
  const run = replayRunFile(algorithmOfRun(file), file);
  requirePlayableOnPhones(run);
  const outcome = outcomeOf(run.world);
  const lastByHand = run.records.findLastIndex((r) => r.type === 'fault' || r.verdict !== 'right');
  const byHand = outcome === 'endless' ? lastByHand + 1 + STEPS_OF_ENDLESS_RUN : Infinity;

  return async (show) => {
    const room = await show.start({ scenario: file.scenario, mode: file.mode });
    for (const step of file.steps.slice(0, byHand)) await perform(show, room, step);
    const isCutShort = outcome === 'unfinished';
    if (isCutShort || byHand < file.steps.length) {
      await show.say(isCutShort ? FILE_STOPS : BOTS_FINISH);
      await room.teacher.finishWithBots();
    }
    await show.ends(room, isCutShort ? (await room.table.result()).outcome : outcome);
    await show.debrief(room);
  };
}

/** The referee takes a few answers that the form has no way to write. */
function requirePlayableOnPhones({ world, mode, records }: Run): void {
  const run = startRun(world.algorithm, world.scenario, mode);
  records.forEach(({ step }, index) => {
    const obstacle =
      isMove(step) && obstacleTo(run.world.algorithm, step, knowledgeOf(run, step.process));
    if (obstacle) throw new DemoRefused(`No phone can play step ${index + 1}: ${obstacle}.`);
    playStep(run, step);
  });
}

function obstacleTo(
  algorithm: Algorithm,
  { sends, leader }: Move,
  { id, knownIds }: Knowledge,
): string | undefined {
  if (new Set(sends.map(messageKey)).size < sends.length) return 'it sends a message twice';
  const named = [...sends.flatMap((message) => idsWrittenOn(algorithm, message)), leader ?? id];
  const unseen = named.find((written) => !knownIds.includes(written));
  return unseen === undefined ? undefined : `P${id} has not seen the id ${unseen}`;
}

function faultlessRun(written: Scenario, { variant, seed }: DemoOptions): RunFile {
  const scenario = { ...written, algorithm: variant ?? written.algorithm };
  const checked = parseScenario(scenario, ALGORITHMS, COURSE_LIMITS.scenario);
  const run = startRun(algorithmNamed(checked.algorithm), checked, 'guided');
  return toRunFile(finishWithBots(run, seed === undefined ? undefined : randomOrder(seed)));
}

async function perform(show: Show, room: Classroom, step: Step): Promise<void> {
  if (isMove(step)) return room.table.answer(step, () => step);
  await show.narrator.tell(await room.table.run(), step);
  await cause(room, step);
}

async function cause(room: Classroom, fault: Fault): Promise<void> {
  const { teacher, table } = room;
  const read = readFault(fault);
  if (read.type === 'slow') return teacher.slowLink(read.from, read.to, read.delay);
  if (read.type === 'lose') return teacher.lose(read.from, read.to);
  if (read.type === 'partition') return teacher.partition(read.sides);
  if (read.type === 'heal') return teacher.heal();
  const { type, process } = read;
  if (type === 'start') return teacher.notice(process);
  if (type === 'crash') return teacher.crashUnnoticed(process);
  if (table.players.has(process)) return teacher.recover(process);

  // A bot would play this seat in an order of its own, so a latecomer takes it first.
  await teacher.configure({ botPaceMs: ROOM_LIMITS.maxBotPaceMs });
  await teacher.recover(process);
  await teacher.pause();
  await room.join();
  await teacher.pause(false);
}
