export type { Row } from './columns';
export { MOVE_COLUMNS, REPLY_COLUMNS } from './columns';
export { figureRows, markHeading, rulesIn, studentRows } from './students';
export { mayOpenRun, moveRows, partIds, replyRows, runFileOf } from './work';
