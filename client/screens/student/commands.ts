import type { Acknowledgement, StudentCommand } from '../../../shared/protocol';

export type Send = (command: StudentCommand) => Promise<Acknowledgement>;
