import { groupBy } from '../base/group-by';
import { freezeMap } from '../model/freeze';
import { followLink, spellLink } from '../model/link-targets';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { withLinks } from '../model/relink';
import { idOfOwner, withOwners } from '../model/texts';
import { linkingOwners } from '../model/wiki-links';
import { tidy } from '../text/spacing';

/** It is given a map that has been read and repaired, since every format so far only adds fields. */
export type Migration = (map: AtlasMap) => AtlasMap;

/** In format 1 a link meant the oldest frame of that name. */
function keepLinksToOldestFrames(map: AtlasMap): AtlasMap {
  const folded = (name: string): string => tidy(name).toLowerCase();
  const framesByName = groupBy(allOf(map, 'frames'), ({ name }) => [folded(name)]);
  const owners = linkingOwners(map).map((owner) =>
    withLinks(owner, (inner) => {
      const [, name = '', rest] = /^(.*?)(\\?\|.*)?$/.exec(inner) ?? [];
      const [oldest] = (name.trim() && framesByName.get(folded(name))) || [];
      const from = idOfOwner(owner);
      const holds = !oldest || followLink(map, inner, from).id === oldest.id;
      return holds ? inner : spellLink(map, oldest.id, from, rest);
    }),
  );
  return withOwners(map, owners);
}

/** The first turns version 1 into 2, the next 2 into 3. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [keepLinksToOldestFrames];

export function migrate(map: AtlasMap, from: number, to: number): AtlasMap {
  return MIGRATIONS.slice(from - 1, to - 1).reduce((older, step) => step(freezeMap(older)), map);
}
