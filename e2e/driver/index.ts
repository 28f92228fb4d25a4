export type { Venue } from './classroom';
export { Classroom } from './classroom';
export { Debrief } from './debrief';
export * from './slips';
export { StudentPhone } from './student';
export type { Table, Turn } from './table';
export type { RoundChoice } from './teacher';
export { Teacher } from './teacher';
