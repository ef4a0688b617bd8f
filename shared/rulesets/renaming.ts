import type { Edit } from '../edits/edit';
import { isJsonObject } from '../file/json';
import { COLLECTIONS } from '../model/ids';
import { findElement, isThing, recordOf, type AtlasMap } from '../model/map';
import type { Fields } from './field';
import type { Ruleset } from './ruleset';

/** A name that is now blank or shared is not followed, since it would point at the wrong entry. */
function followed(name: string, before: string[], after: string[]): string {
  if (!name || after.length < before.length || after.includes(name)) return name;
  const renamed = after[before.indexOf(name)];
  return renamed && !before.includes(renamed) ? renamed : name;
}

/** Writes into `data` each name of `old`, the same data before the typing began, as it now is. */
function follow(
  fields: Fields,
  data: unknown,
  old: unknown,
  maps: { before: AtlasMap; after: AtlasMap },
): void {
  if (!isJsonObject(data) || !isJsonObject(old)) return;
  for (const [key, { control, names }] of Object.entries(fields)) {
    const [value, was] = [data[key], old[key]];
    if (names && typeof was === 'string')
      data[key] = followed(was, names(maps.before), names(maps.after));
    else if (control.kind === 'list' && Array.isArray(value) && Array.isArray(was))
      value.forEach((entry, index) => follow(control.fields, entry, was[index], maps));
  }
}

/** A ruleset stores its sprites, players and the like by name, so whatever names one follows it. */
export function followRenames({ id, fields }: Ruleset, before: AtlasMap): Edit {
  return {
    label: 'Rename',
    apply(map, after) {
      const maps = { before, after };
      follow(fields.map ?? {}, map.rulesets[id], before.rulesets[id], maps);
      for (const collection of COLLECTIONS) {
        const own = fields[collection];
        if (!own) continue;
        for (const element of Object.values(recordOf(after, collection))) {
          const draft = isThing(element) && element.rulesets[id] && findElement(map, element.id);
          if (draft) follow(own, draft.rulesets[id], draft.rulesets[id], maps);
        }
      }
    },
  };
}
