import { writeFileSync } from 'node:fs';
import { ALGORITHMS } from '../shared/algorithms';
import { jsonSchemas } from '../shared/model/json-schemas';

for (const [name, schema] of Object.entries(jsonSchemas(ALGORITHMS))) {
  writeFileSync(new URL(`../docs/schemas/${name}`, import.meta.url), JSON.stringify(schema));
}
