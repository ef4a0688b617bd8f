import type { Edit } from '../edits/edit';
import { isJsonObject } from '../file/json';
import { COLLECTIONS } from '../model/ids';
import { findElement, recordOf, type AtlasMap } from '../model/map';
import type { Fields } from './field';
import type { Ruleset } from './ruleset';

/** A name that is now blank or shared is not followed, since it would point at the wrong entry. */
function followed(name: string, before: string[], after: string[]): string {
  if (!name || before.length !== after.length || after.includes(name)) return name;
  const renamed = after[before.indexOf(name)];
  return renamed && !before.includes(renamed) ? renamed : name;
}

function follow(fields: Fields, data: unknown, before: AtlasMap, after: AtlasMap): void {
  if (!isJsonObject(data)) return;
  for (const [key, { control, names }] of Object.entries(fields)) {
    const value = data[key];
    if (names && typeof value === 'string')
      data[key] = followed(value, names(before), names(after));
    else if (control.kind === 'list' && Array.isArray(value))
      for (const entry of value) follow(control.fields, entry, before, after);
  }
}

/** A ruleset stores its sprites, players and the like by name, so the elements that name one follow it. */
export function followRenames({ id, fields }: Ruleset, before: AtlasMap): Edit {
  return {
    label: 'Rename',
    apply(map, after) {
      for (const collection of COLLECTIONS) {
        const own = fields[collection];
        if (!own) continue;
        for (const element of Object.values(recordOf(after, collection))) {
          const draft =
            'rulesets' in element && element.rulesets[id] && findElement(map, element.id);
          if (draft) follow(own, draft.rulesets[id], before, after);
        }
      }
    },
  };
}
