import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { readDocument } from '../../../shared/document/read-document';
import { jsonSchemaOfFile } from '../../../shared/file/json-schema';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { rulesetChecks } from '../../../shared/rulesets/active';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(datasphere|md|json)$/.test(name))
    .map((name) => `${folder}/${name}`);

describe('stored files', () => {
  it.each([...filesIn('tests/fixtures'), ...filesIn('assets/samples')])(
    'opens, saves and reopens %s unchanged',
    (path) => {
      const { project } = readDocument(read(path), path).value;
      expect(parseProject(serialiseProject(project)).value).toEqual({ project, repairs: [] });
    },
  );

  it.each(filesIn('assets/samples'))('ships %s free of warnings', (path) => {
    const { project } = parseProject(read(path)).value;
    const problems = checkMap(project.map, { alsoRun: rulesetChecks(project.map) });
    expect(problems.filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  it('publishes the current JSON Schema (npm run schema)', () => {
    expect(JSON.parse(read('docs/datasphere.schema.json'))).toEqual(jsonSchemaOfFile());
  });
});
