// A room's exports, made a slice at a time so that other rooms play on.
import { resultsOf } from '../../shared/classroom';
import type { Row } from '../../shared/exports';
import {
  MOVE_COLUMNS,
  moveRows,
  partIds,
  REPLY_COLUMNS,
  replyRows,
  rulesIn,
  studentRows,
} from '../../shared/exports';
import type { Language } from '../../shared/model/language';
import type { RuleRecord } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import { freeTurn, inSlices } from '../free-turn';
import type { RoomHost } from '../host/room-host';
import { whenReady } from '../jobs/not-ready';

type Slices = AsyncIterable<Row[]>;

async function* partByPart(
  { room, context }: RoomHost,
  headings: Row,
  rowsOf: typeof moveRows,
): Slices {
  yield [headings];
  for (const id of partIds(room)) {
    yield* inSlices(await whenReady(() => rowsOf(room, id, context)));
    await freeTurn();
  }
}

export const EXPORTS: Record<string, (host: RoomHost, language: Language) => Slices> = {
  /** Results are worked out twice: keeping a full room's causes long pauses for garbage. */
  async *students({ room }, language) {
    let rules: RuleRecord[] = [];
    for await (const results of inSlices(resultsOf(room))) rules = rulesIn(results, rules);
    yield* inSlices(studentRows(room, rules, language));
  },
  moves: (host, language) => partByPart(host, MOVE_COLUMNS[language], moveRows),
  replies: (host, language) => partByPart(host, REPLY_COLUMNS[language], replyRows),
};

/** An export takes many turns. It breaks off rather than list a move that could not be saved. */
export async function* savedSlices(host: RoomHost, slices: Slices): Slices {
  const { room } = host;
  for await (const slice of slices) {
    await host.settled();
    if (host.room !== room) throw new RequestError('not-saved');
    yield slice;
  }
}
