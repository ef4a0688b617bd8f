import { ok } from '../base/result';
import { isJsonObject } from '../file/json';
import { parseProject } from '../file/parse-project';
import { FORMAT_NAME } from '../file/project';
import type { Importer } from './importer';

export const project: Importer = {
  id: 'project',
  name: 'Datasphere Atlas project',
  recognises: ({ json }) => isJsonObject(json) && json.format === FORMAT_NAME,
  read({ text, name }) {
    const loaded = parseProject(text);
    if (!loaded.ok) return loaded;
    const { map } = loaded.value.project;
    const report = loaded.value.repairs.map((repair) => ({ kind: 'repaired' as const, ...repair }));
    return ok({ map, report, positions: 'final', identity: map.title || name });
  },
};
