// After a traitor round's run, its table looks for the step that broke a rule.
import { localize } from '../model/language';
import type { Unmasking } from '../protocol';
import { Phrasing } from '../referee/phrasing';
import { isWrong } from '../referee/timeline';
import { traitorResult } from '../teaching/traitor';
import { idleLimitMs } from './idle-clock';
import type { HuntEvent, TraitorSetup } from './log';
import type { Presence } from './presence';
import type { Hunt, Room, StoredRun, Student, Table } from './room';
import { tablesOf } from './tables';
import type { Touched } from './touched';
import { touchTable } from './touched';

const HUNT_MS = 120_000;
/** For a table that disagrees to talk it over. */
const LAST_CALL_MS = 20_000;
const MOST_SLIPS_TOLD = 3;

export function newHunt(traitor: TraitorSetup, at: number): Hunt {
  return { ...traitor, players: new Set(), accusations: new Map(), openedAt: at, joinedAt: at };
}

/** Until the unmasking, nothing may show which of the run's steps were wrong. */
export function isSecret({ hunt }: StoredRun): boolean {
  return hunt !== undefined && hunt.unmasking === undefined;
}

export function isAnySecret(room: Room): boolean {
  return tablesOf(room).some(({ stored }) => isSecret(stored));
}

/** The table's hunt, while it takes accusations. */
export function openHunt({ stored }: Table): Hunt | undefined {
  return stored.end && isSecret(stored) ? stored.hunt : undefined;
}

function traitorAt({ seats }: Table, { seat }: Hunt): Student | undefined {
  return seat === null ? undefined : seats.get(seat)?.student;
}

/** As the run ends. Nobody waits for a student whose seat a bot has had to take. */
export function beginHunt(table: Table, at: number): void {
  const hunt = openHunt(table);
  if (!hunt) return;
  const seats = [...table.seats.values()];
  hunt.openedAt = at;
  hunt.players = new Set(seats.flatMap(({ student, takenOver }) => (!takenOver && student) || []));
  hunt.traitor = traitorAt(table, hunt);
}

/** When time is up. Undefined while the room stands still, or waits for someone with no clock. */
export function huntEndsAt(room: Room, hunt: Hunt, presence: Presence): number | undefined {
  if (room.paused || room.hold) return undefined;
  const restarted = Math.max(room.resumedAt, presence.loadedAt);
  const awaited = [...hunt.players].filter((player) => !hunt.accusations.has(player));
  if (awaited.length > 0) return Math.max(hunt.openedAt, restarted) + HUNT_MS;
  const agrees = new Set(hunt.accusations.values()).size <= 1;
  return agrees ? hunt.openedAt : Math.max(hunt.joinedAt, restarted) + LAST_CALL_MS;
}

/** Someone with no clock is waited for as long as they are connected. */
function waitsWithoutClock(room: Room, table: Table, hunt: Hunt, presence: Presence): boolean {
  return [...hunt.players].some(
    (player) =>
      player.table === table &&
      !hunt.accusations.has(player) &&
      idleLimitMs(room, player) === null &&
      presence.offlineSince(player.tokenHash) === undefined,
  );
}

export function unmaskingDueAt(room: Room, table: Table, presence: Presence): number | undefined {
  const hunt = openHunt(table);
  if (!hunt) return undefined;
  const { step } = room.lecture;
  if (step !== 'play' && step !== 'hunt') return presence.now;
  if (waitsWithoutClock(room, table, hunt, presence)) return undefined;
  return huntEndsAt(room, hunt, presence);
}

function slipsAt({ run, steps }: Table, { seat }: Hunt): Unmasking['slips'] {
  const wrong = run.records.flatMap((record, step) => (isWrong(record) ? { record, step } : []));
  const isHonest = ({ record }: (typeof wrong)[number]): number =>
    Number(record.input.process !== seat);
  return wrong
    .sort((a, b) => isHonest(a) - isHonest(b))
    .slice(0, MOST_SLIPS_TOLD)
    .map(({ record, step }) => ({
      step,
      process: record.input.process,
      byBot: steps[step]?.move?.bot ?? false,
      text: localize((language) => {
        const phrasing = new Phrasing(run.world.algorithm, language);
        return `${phrasing.input(record.input)} ${phrasing.words.it(phrasing.slips(record))}`;
      }),
    }));
}

/** Ends the secret. A run that was stopped halfway had no hunt, and has no winner. */
export function unmask(table: Table): void {
  const { hunt, end } = table.stored;
  if (!hunt || hunt.unmasking) return;
  const { seat, players, accusations } = hunt;
  const wasStopped = end?.outcome === 'unfinished';
  if (wasStopped) hunt.traitor = traitorAt(table, hunt);
  const hunters = [...players].filter((player) => player !== hunt.traitor);
  const picks = hunters.map((hunter) => accusations.get(hunter));
  const { winner, spoiled, found } = traitorResult(table.run, seat, picks);
  hunt.unmasking = {
    winner: wasStopped || seat === null ? null : winner,
    seat,
    isBot: !hunt.traitor,
    name: hunt.traitor?.name,
    spoiled,
    found,
    hunters: hunters.length,
    slips: slipsAt(table, hunt),
  };
}

export function evolveHunt(room: Room, event: HuntEvent, at: number, touched: Touched): void {
  const table = room.round?.tables.get(event.table);
  const hunt = table?.stored.hunt;
  if (!hunt) throw new Error(`The log holds "${event.type}" at a table with no traitor`);
  touchTable(table, touched);
  if (event.type === 'unmasked') return unmask(table);
  const student = room.students.get(event.student);
  if (!student) throw new Error(`The log refers to an unknown ${event.student}`);
  if (!hunt.accusations.has(student)) hunt.joinedAt = at;
  hunt.players.add(student);
  hunt.accusations.set(student, event.step);
}
