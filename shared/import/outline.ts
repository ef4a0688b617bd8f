import { ok } from '../base/result';
import { readOutline } from '../outline/read/read-outline';
import type { Importer } from './importer';

export const outline: Importer = {
  id: 'outline',
  name: 'Outline',
  recognises: ({ json, xml }) => json === undefined && xml === undefined,
  read({ text, name }, { level }) {
    const read = readOutline(text, name, level);
    if (!read.ok) return read;
    const { map, report } = read.value;
    return ok({ map, report, positions: 'none', identity: map.title });
  },
};
