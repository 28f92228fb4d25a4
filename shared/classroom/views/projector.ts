import type { ProjectorView } from '../../protocol';
import { mainRunOf } from '../extra-runs';
import { isDemonstration } from '../free-seat';
import { isAnySecret, isSecret } from '../hunt';
import { briefingOf } from '../plans';
import { projectorPoll } from '../polls/views';
import type { Presence } from '../presence';
import { hallPuzzle } from '../puzzle-round';
import type { Room, Round, StoredRun, Table } from '../room';
import { studentsOf } from '../students';
import { isRoundOver, isTableOver, tablesOf } from '../tables';
import { hallExperiment } from './experiment';
import { focusedTable, focusOf, focusOnRun, pinnedRun } from './focus';
import { hallHunt } from './hunt';
import { lecturePlace } from './lecture';
import { commonMisconceptions, hallProgress, roundView } from './table';

const SHARE_THAT_SHOWS_CHART = 1 / 4;

/** A table that plays on after its debrief must not take the lecturer's replay off the screen. */
function hasHallFinished(room: Room, shown: Table | undefined): boolean {
  const playsOn = (table: Table): boolean => table !== shown && !table.stored.earnsMarks;
  return tablesOf(room).every((table) => isTableOver(table) || playsOn(table));
}

function puzzleShow(room: Room, { closed, solved }: Round): ProjectorView['show'] {
  const { show } = room.projector;
  if (show === 'join' || (show === 'auto' && room.askingPredictions)) return 'join';
  return solved.size > 0 && (show === 'replay' || (show === 'auto' && closed)) ? 'replay' : 'live';
}

/** The hall watches its points land, once the projected table or enough others have finished. */
function isChartGrowing(room: Room, shown: Table): boolean {
  // After a fault or a play-on, the teacher wants to see what becomes of that table.
  if (!room.round?.plan.vary || room.round.plan.traitor || room.settings.selfPaced) return false;
  if (shown.stored.origin !== 'start') return false;
  const hasFinished = (table: Table): boolean => mainRunOf(table).end !== undefined;
  const tables = tablesOf(room);
  const isChosen = room.projector.table !== null;
  const enough = tables.filter(hasFinished).length >= tables.length * SHARE_THAT_SHOWS_CHART;
  return (hasFinished(shown) || (enough && !isChosen)) && hallExperiment(room) !== undefined;
}

function resolveShow(room: Room, table: Table | undefined): ProjectorView['show'] {
  const { show } = room.projector;
  if (room.round && 'puzzle' in room.round.plan) return puzzleShow(room, room.round);
  if (!table) return show === 'discuss' ? show : 'join';
  if (pinnedRun(room) && (show === 'auto' || show === 'replay')) {
    return show === 'auto' && room.askingPredictions ? 'join' : 'replay';
  }
  if (show === 'replay' && !mainRunOf(table).end) return 'live';
  if (show === 'replay') return isSecret(table.stored) ? 'hunt' : 'replay';
  if (show !== 'auto') return show;
  if (room.askingPredictions) return 'join';
  if (table.stored.hunt) return isTableOver(table) ? 'hunt' : 'live';
  if (isChartGrowing(room, table)) return 'summary';
  return hasHallFinished(room, table) ? 'replay' : 'live';
}

/** The run whose replay is on the projector, if one is. An extra run is shown only when pinned. */
export function replayedRun(room: Room): StoredRun | undefined {
  const table = focusedTable(room);
  return resolveShow(room, table) === 'replay'
    ? (pinnedRun(room) ?? (table && mainRunOf(table)))
    : undefined;
}

export function projectorView(room: Room, presence: Presence, joinUrl: string): ProjectorView {
  const table = focusedTable(room);
  const show = resolveShow(room, table);
  const { names } = room.projector;
  const replayed = replayedRun(room);
  const earlier =
    replayed && (pinnedRun(room) || replayed !== table?.stored) ? replayed : undefined;
  const hasSecrets = isAnySecret(room);
  const revealed = !hasSecrets && (room.projector.reveal || hasHallFinished(room, table));
  // Asking for a table's replay is revealing that table.
  const reveal = revealed || show === 'replay' || (table !== undefined && isDemonstration(table));
  return {
    role: 'projector',
    code: room.code,
    joinUrl,
    locked: room.settings.locked,
    paused: room.paused && (room.settings.selfPaced || hasSecrets || !isRoundOver(room)),
    hold: room.hold?.reason,
    show,
    lecture: lecturePlace(room),
    joined: room.students.size,
    names: names ? studentsOf(room).map(({ name }) => name) : [],
    next: briefingOf(room.plan),
    poll: projectorPoll(room, show),
    round: roundView(room),
    puzzle: hallPuzzle(room, { names, solution: show === 'replay' }),
    hunt: hallHunt(room, { names }),
    tables: hallProgress(room, presence),
    focus: earlier ? focusOnRun(earlier) : focusOf(table, { reveal, names }),
    misconceptions: revealed || (show === 'slips' && !hasSecrets) ? commonMisconceptions(room) : [],
  };
}
