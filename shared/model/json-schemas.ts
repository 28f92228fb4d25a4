import { z } from 'zod';
import type { Algorithm } from './algorithm';
import { runFileSchema, scenarioSchema } from './schema';

/** The JSON Schemas of the file formats, by file name. They can't say that ids must exist. */
export function jsonSchemas(algorithms: readonly Algorithm[]): Record<string, object> {
  const generate = (title: string, schema: z.ZodType): object => ({
    title,
    ...z.toJSONSchema(schema),
  });
  return {
    'scenario.schema.json': generate('Ringleader scenario', scenarioSchema(algorithms)),
    'run.schema.json': generate('Ringleader run file', runFileSchema(algorithms)),
  };
}
