import { ok } from '../base/result';
import { readOutline } from '../outline/read/read-outline';
import type { Importer } from './importer';
import { bringPictures } from './outline-pictures';

export const outline: Importer = {
  id: 'outline',
  name: 'Outline',
  recognises: ({ json, xml }) => json === undefined && xml === undefined,
  read({ text, name }, { level, pictures, choices }) {
    const read = readOutline(text, name, level, choices);
    if (!read.ok) return read;
    const { map, writtenNames, writtenTitle, review } = read.value;
    const report = [...read.value.report, ...bringPictures(map, text, pictures)];
    return ok({ map, report, positions: 'none', identity: writtenTitle, writtenNames, review });
  },
};
