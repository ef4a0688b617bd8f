// npm run schema: writes the JSON Schema of the file format from the zod schema.
import { writeFileSync } from 'node:fs';
import { jsonSchemaOfFile } from '../shared/file/json-schema';

writeFileSync('docs/datasphere.schema.json', `${JSON.stringify(jsonSchemaOfFile(), null, 2)}\n`);
