// Checks a command's shape, and that its sender may send it in this sort of room.
import { z } from 'zod';
import type { CommandGroup, CommandIn } from '../protocol';
import { RequestError } from '../protocol';
import { COMMAND_SHAPES } from '../protocol/commands';

export type Parsed<Group extends CommandGroup> = {
  [Name in Group]: { group: Name; command: CommandIn<Name> };
}[Group];

const SCHEMAS = new Map(
  Object.entries(COMMAND_SHAPES).map(([group, shapes]) => {
    const schemas = Object.entries(shapes).map(
      ([type, shape]) => [type, z.strictObject({ type: z.literal(type), ...shape })] as const,
    );
    return [group, new Map<unknown, z.ZodType>(schemas)];
  }),
);

const MOVE = z.compile(SCHEMAS.get('task')?.get('move') as z.ZodType);

export function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  throw new RequestError('invalid-command', `${place}${issue?.message}`.slice(0, 300));
}

export function parseCommand<Group extends CommandGroup>(
  allowed: readonly Group[],
  value: unknown,
): Parsed<Group> {
  const type = (value as { type?: unknown } | null | undefined)?.type;
  for (const group of allowed) {
    const schema = SCHEMAS.get(group)?.get(type);
    if (!schema) continue;
    if (type !== 'move') return { group, command: parse(schema, value) } as Parsed<Group>;
    // This stops at the first fault: a move can hold thousands, and naming each would hold the server up.
    if (z.validate(MOVE, value)) return { group, command: value } as Parsed<Group>;
    throw new RequestError('invalid-command', 'the move is malformed');
  }
  const isAnothers = [...SCHEMAS.values()].some((schemas) => schemas.has(type));
  throw isAnothers
    ? new RequestError('forbidden')
    : new RequestError('invalid-command', 'unknown command');
}
