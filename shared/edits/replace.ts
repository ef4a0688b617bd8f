import { groupBy } from '../base/group-by';
import { nameOf, titleOf, type AtlasMap } from '../model/map';
import { elementsInStoryOrder } from '../model/story-order';
import {
  findOwner,
  idOfOwner,
  isName,
  putOwners,
  textAt,
  textsOf,
  withText,
  type OwnerId,
  type OwnText,
} from '../model/texts';
import {
  findInName,
  findInProse,
  keepsMarks,
  patternOf,
  withReplaced,
  type Found,
  type Wanted,
} from '../text/find';
import { inOneStep, refuse, type Edit } from './edit';

/** One match, with the whole text that it was found in. */
export interface Hit extends Found, OwnText {
  owner: OwnerId;
}

/** Every match in the adventure's names and texts, in the order of the story. */
export function findEverywhere(map: AtlasMap, wanted: Wanted): Hit[] {
  if (wanted.words === '') return [];
  const pattern = patternOf(wanted);
  return [map, ...elementsInStoryOrder(map)].flatMap((each) => {
    const owner = idOfOwner(each);
    return textsOf(each).flatMap(({ path, text }) =>
      (isName(path) ? findInName : findInProse)(text, pattern).map(({ from, to, inMark }): Hit => ({
        owner,
        path,
        text,
        from,
        to,
        inMark,
      })),
    );
  });
}

const STALE = refuse('That text has changed since it was searched.');

function rewrite(hits: readonly Hit[], replacement: string): Edit {
  return {
    label: 'Replace',
    apply(map, before) {
      for (const [id, own] of groupBy(hits, ({ owner }) => [owner])) {
        let owner = findOwner(before, id);
        if (!owner) return STALE;
        for (const inText of groupBy(own, ({ path }) => [path.join()]).values()) {
          const [{ path, text } = { path: [], text: '' }] = inText;
          if (textAt(owner, path) !== text) return STALE;
          const replaced = withReplaced(text, inText, replacement);
          if (!isName(path) && !keepsMarks(text, replaced)) {
            const name = id ? nameOf(before, id) : titleOf(before);
            return refuse(
              `That would undo a link or picture in “${name}”, so nothing was replaced.`,
            );
          }
          if (replaced !== text) owner = withText(owner, path, replaced);
        }
        if (owner !== findOwner(before, id)) putOwners(map, [owner]);
      }
      return undefined;
    },
  };
}

export function replaceHits(hits: readonly Hit[], replacement: string): Edit {
  const [prose, names] = [
    hits.filter(({ path }) => !isName(path)),
    hits.filter(({ path }) => isName(path)),
  ];
  // Names go last, since renaming respells links, and that would move the other matches.
  return inOneStep('Replace', [rewrite(prose, replacement), rewrite(names, replacement)]);
}
