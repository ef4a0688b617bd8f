import { z } from 'zod';
import { FORMAT_VERSION, type Project } from '../file/project';
import { COLLECTIONS, type Collection } from '../model/ids';
import { changedIds } from '../model/lineage';
import { playSchema } from '../model/log';
import {
  ELEMENT_SCHEMAS,
  headerAlone,
  headerSchema,
  recordOf,
  type AtlasMap,
  type MapElement,
  type MapHeader,
} from '../model/map';

/** How a project differs from an earlier self, pictures aside. Its size follows the edits, not the map. */
export const changesSchema = z.object({
  /** The format that they were made in. */
  version: z.int().min(1).max(FORMAT_VERSION).default(1),
  header: headerSchema,
  /** Left out while it is the same. */
  play: playSchema.optional(),
  put: z.array(z.object({ collection: z.enum(COLLECTIONS), element: z.unknown() })),
  removed: z.array(z.object({ collection: z.enum(COLLECTIONS), id: z.string() })),
});
export type Changes = z.output<typeof changesSchema>;

export function headerOf(map: AtlasMap): MapHeader {
  return headerAlone.parse(map);
}

export function changesSince(base: Project, { map, play }: Project): Changes {
  const put: Changes['put'] = [];
  const removed: Changes['removed'] = [];
  for (const collection of COLLECTIONS) {
    const after = recordOf(map, collection);
    for (const id of changedIds(base.map[collection], after)) {
      if (after[id]) put.push({ collection, element: after[id] });
      else removed.push({ collection, id });
    }
  }
  return {
    version: FORMAT_VERSION,
    header: headerOf(map),
    play: play === base.play ? undefined : play,
    put,
    removed,
  };
}

/** Throws if the changes hold an element that the model does not allow. */
export function withChanges(base: Project, { header, play, put, removed }: Changes): Project {
  const copies = COLLECTIONS.map((name): [Collection, unknown] => [name, { ...base.map[name] }]);
  const map = { ...base.map, ...header, ...Object.fromEntries(copies) };
  for (const { collection, id } of removed) delete recordOf(map, collection)[id];
  for (const { collection, element } of put) {
    const parsed: MapElement = ELEMENT_SCHEMAS[collection].parse(element);
    recordOf(map, collection)[parsed.id] = parsed;
  }
  return { map, play: play ?? base.play };
}
