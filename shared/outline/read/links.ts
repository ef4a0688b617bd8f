import { mapValues, pick } from 'es-toolkit';
import { COLLECTIONS, type ElementId } from '../../model/ids';
import { followLink, spellLink } from '../../model/link-targets';
import { nameOf } from '../../model/map';
import { withLinks } from '../../model/relink';
import { idOfOwner, putOwners } from '../../model/texts';
import { linkingOwners } from '../../model/wiki-links';
import { nameKey } from '../../text/escapes';
import { escapeLinkName, wordsAfterBar } from '../../text/link-marks';
import { asLinkWords, headingFinder } from '../obsidian';
import type { Draft } from './draft';
import type { Section } from './sections';
import { findAddress } from './targets';

function addressFinder(draft: Draft, sections: Section[]): (to: string) => ElementId | undefined {
  const findHeading = headingFinder(
    sections.map(({ line, depth, written }) => ({ line, depth, heading: written })),
  );
  const blocks = new Map<string, number>(
    sections
      .flatMap((section) => [section, ...section.bullets])
      .flatMap(({ blockId, line }) => (blockId ? [[`#^${blockId}`, line] as const] : [])),
  );
  return (to) => {
    const line = to.startsWith('#') && (blocks.get(to.toLowerCase()) ?? findHeading(to)?.line);
    return line ? draft.madeAt.get(line) : findAddress(draft, to);
  };
}

/** Spells by name the links that are written for Obsidian. `sections` has the title's too. */
export function readLinks(draft: Draft, sections: Section[]): void {
  // Lookups are quick only on a frozen map, and the draft has more to come.
  const collections = mapValues(pick(draft.map, COLLECTIONS), (record) => ({ ...record }));
  const map = Object.freeze(Object.assign({}, draft.map, collections));
  const find = addressFinder(draft, sections);
  const owners = linkingOwners(map).flatMap((owner) => {
    const from = idOfOwner(owner);
    const read = withLinks(owner, (inner) => {
      const [, target = '', rest = ''] = /^\s*(.*?)(\\?\|.*)?$/.exec(inner) ?? [];
      const id = find(target.trim());
      if (!id || (!target.startsWith('#') && followLink(map, inner, from).id)) return inner;
      const words = wordsAfterBar({ target, rest });
      const asTyped = escapeLinkName(words);
      if (words && !/[/#]/.test(words) && followLink(map, asTyped, from).id === id) return asTyped;
      const isName = nameKey(words) === nameKey(asLinkWords(nameOf(map, id)));
      return spellLink(map, id, from, isName ? '' : rest);
    });
    return read === owner ? [] : [read];
  });
  putOwners(draft.map, owners);
}
