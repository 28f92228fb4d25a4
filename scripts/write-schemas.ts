import { writeFileSync } from 'node:fs';
import { ALGORITHM_NAMES } from '../shared/algorithms';
import { jsonSchemas } from '../shared/model/json-schemas';

for (const [name, schema] of Object.entries(jsonSchemas(ALGORITHM_NAMES))) {
  writeFileSync(new URL(`../docs/schemas/${name}`, import.meta.url), JSON.stringify(schema));
}
