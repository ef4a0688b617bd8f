import { repeatCounter } from '../../base/repeats';
import { freezeMap } from '../../model/freeze';
import { collectionOf, isIdOf, KINDS, type ElementId } from '../../model/ids';
import { anchorIn, followLink } from '../../model/link-targets';
import { nameOf, type AtlasMap } from '../../model/map';
import { NOWHERE } from '../../model/relink';
import { idOfOwner, withOwners, withProse, type OwnerId } from '../../model/texts';
import { allLinks, linkingOwners } from '../../model/wiki-links';
import { nameKey, plainName } from '../../text/escapes';
import { replaceLinks, wordsAfterBar } from '../../text/link-marks';
import { asLinkWords, headingFinder } from '../obsidian';
import type { Line } from './attributes';

// The links of an exported outline are spelled so that Obsidian follows them.

/** For each element that is linked to: `#Heading`, `#Node#Frame` or `#^block`. */
export type Addresses = ReadonlyMap<ElementId, string>;

/** A link cannot hold these, or would need a backslash that Obsidian does not read. */
const UNSAYABLE = /[:#|^\\[\]`<%]|^[^\p{L}\p{N}]*$/u;

export function addressesOf(map: AtlasMap, lines: Line[]): Addresses {
  const headings = lines.flatMap(({ text, makes }, line) => {
    const [, hashes, heading = ''] = /^\s*(#{1,6}) (.*)$/.exec(text) ?? [];
    return hashes ? [{ line, depth: hashes.length, heading, makes }] : [];
  });
  const find = headingFinder(headings);
  const sayable = new Map(
    headings.flatMap(({ makes, heading }) =>
      makes && !UNSAYABLE.test(heading) ? [[makes, heading] as const] : [],
    ),
  );
  function pathTo(id: ElementId): string | undefined {
    const own = sayable.get(id);
    if (!own) return undefined;
    if (find(own)?.makes === id) return `#${own}`;
    const node = isIdOf('frames', id) ? map.frames[id]?.node : undefined;
    const path = `${node && pathTo(node)}#${own}`;
    return path.startsWith('#') && find(path)?.makes === id ? path : undefined;
  }

  const linked = new Set(allLinks(map).map(({ id }) => id));
  const nthOf = repeatCounter();
  const blockOf = (kind: string): string => `#^${kind}-${nthOf(kind)}`;
  return new Map(
    lines.flatMap(({ makes: id }) =>
      id && linked.has(id) ? [[id, pathTo(id) ?? blockOf(KINDS[collectionOf(id)])] as const] : [],
    ),
  );
}

/** Ends a bullet with its block id. A heading has it below, so as to stay the same heading. */
export function withBlockIds(lines: Line[], addresses: Addresses): Line[] {
  return lines.flatMap((line) => {
    const address = line.makes && addresses.get(line.makes);
    if (!address?.startsWith('#^')) return line;
    const mark = address.slice(1);
    return line.text.startsWith('#')
      ? [line, { text: '' }, { text: mark }]
      : { ...line, text: `${line.text} ${mark}` };
  });
}

function addressed(map: AtlasMap, addresses: Addresses, text: string, from: OwnerId): string {
  return replaceLinks(text, (inner, at) => {
    const link = followLink(map, inner, from);
    const address = link.id && addresses.get(link.id);
    if (!link.id || !address) {
      // Its id will be another thing's once the outline is read.
      const anchor = anchorIn(link.target);
      return `[[${anchor ? `${anchor.name} ^${NOWHERE}${link.rest}` : inner}]]`;
    }
    const [name, typed] = [nameOf(map, link.id), plainName(link.target)];
    const words = wordsAfterBar(link)
      ? link.rest.replace(/^\\?\|/, '')
      : asLinkWords(typed !== name && nameKey(typed) === nameKey(name) ? typed : name);
    const row = text.slice(text.lastIndexOf('\n', at) + 1, at);
    const isInTable = link.rest.startsWith('\\') || /^[\s>]*\||(^|\s)\|\s/.test(row);
    return `[[${address}${words && (isInTable ? '\\|' : '|')}${words}]]`;
  });
}

export function withLinksAddressed(map: AtlasMap, addresses: Addresses): AtlasMap {
  const owners = linkingOwners(map).map((owner) =>
    withProse(owner, (text) => addressed(map, addresses, text, idOfOwner(owner))),
  );
  return freezeMap(withOwners(map, owners));
}
