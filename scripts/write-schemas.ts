import { writeFileSync } from 'node:fs';
import { ALGORITHMS } from '../shared/algorithms';
import { jsonSchemas } from '../shared/model/json-schemas';
import { courseJsonSchema } from '../shared/teaching/course/schema';

const schemas = { ...jsonSchemas(ALGORITHMS), 'course.schema.json': courseJsonSchema() };
for (const [name, schema] of Object.entries(schemas)) {
  writeFileSync(new URL(`../docs/schemas/${name}`, import.meta.url), JSON.stringify(schema));
}
