import { MAX_NESTING } from '../base/limits';
import { depthInside, TOO_DEEP } from '../edits/add';
import type { Edit, EditNote } from '../edits/edit';
import { addFragment, carriedOver, listAdded, type NewIds } from '../edits/insert-fragment';
import { mendReferences } from '../edits/mend';
import { addPictures } from '../edits/pictures';
import type { Point } from '../geometry/points';
import { extentOf } from '../layout/extents';
import { freeSpots } from '../layout/free-spot';
import { mintFrameNumber, mintId } from '../model/create';
import { PROSE_FIELDS } from '../model/fields';
import { freezeMap } from '../model/freeze';
import { collectionOf, isA, isIdOf, type ElementId } from '../model/ids';
import { containerOf, nodesInOrder, type ContainerId } from '../model/lookup';
import { allElements, findElement, isThing, putElement, type AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { retargetReferences } from '../model/references';
import { withLinksAnchored } from '../model/relink';
import { picturesShownBy } from '../model/shown-pictures';
import { paragraphs } from '../text/spacing';
import { chosenMap, madeOf, matchIncoming, type Incoming, type Match } from './match';

export interface ImportIntoOptions {
  /** Adds everything, even what an earlier import of the same source brought. */
  secondCopy?: boolean;
  /** Where in the world a first import should go, if there is room. */
  near?: Point;
}

/** Adds the new elements among those of an earlier import, moving none of them. */
function addWhatIsNew(
  map: AtlasMap,
  before: AtlasMap,
  fragment: AtlasMap,
  match: Match,
): NewIds | EditNote {
  const ids = new Map(match.present);
  for (const { id } of match.fresh) ids.set(id, mintId(map, collectionOf(id)));
  const finders = new Map<ContainerId, ReturnType<typeof freeSpots>>();
  function spotIn(container: ContainerId, id: NonNullable<ContainerId>): Point {
    const find = finders.get(container) ?? freeSpots(before, container);
    finders.set(container, find);
    return find(extentOf(fragment, id));
  }

  const added = new Map<ContainerId, { node: Frame['node']; depth: number }>();
  for (const original of match.fresh) {
    const retargeted = carriedOver(fragment, original, ids);
    if (!retargeted) continue;
    const element = Object.assign({}, retargeted, { id: ids.get(original.id) });
    if (isA(element, 'nodes') && isA(original, 'nodes')) {
      element.position = spotIn(undefined, original.id);
      added.set(element.id, { node: element.id, depth: 0 });
    } else if (isA(element, 'frames') && isA(original, 'frames')) {
      const container = containerOf(element);
      const outer = added.get(container);
      const depth = (outer?.depth ?? depthInside(before, container)) + 1;
      if (depth > MAX_NESTING) return TOO_DEEP;
      // The GM may have moved its parent to another node.
      const node = element.parent ? (outer ?? before.frames[element.parent])?.node : element.node;
      if (node) element.node = node;
      else delete element.node;
      if (!outer) element.position = spotIn(container, original.id);
      if (!added.has(node)) {
        // A number that has never been given here is kept.
        const home = node && map.nodes[node];
        if (home) home.lastFrameNumber = Math.max(home.lastFrameNumber, element.number - 1);
        element.number = mintFrameNumber(map, node);
        delete element.order;
      }
      added.set(element.id, { node, depth });
    }
    putElement(map, element);
  }
  listAdded(map, before, fragment, ids);
  joinParts(map, before, fragment, match, ids);
  return ids;
}

/** What came earlier without the place or key that it refers to is joined to it, now that it is here. */
function joinParts(
  map: AtlasMap,
  before: AtlasMap,
  fragment: AtlasMap,
  { present }: Match,
  ids: NewIds,
): void {
  for (const [sourceId, id] of present) {
    const [original, now] = [findElement(fragment, sourceId), findElement(before, id)];
    if (!original || !now || madeOf(original) !== madeOf(now)) continue;
    const [whole, cut] = [ids, present].map((known) =>
      retargetReferences(original, (target) => known.get(target)),
    );
    if (whole && cut) mendReferences(map, now, whole, cut);
  }
}

/** An empty map takes the source's title and story. In any other, the story goes with its first node. */
function bringStory(map: AtlasMap, before: AtlasMap, fragment: AtlasMap, ids: NewIds): void {
  const firstId = ids.get(nodesInOrder(fragment)[0]?.id ?? 'node_none');
  const first = firstId && isIdOf('nodes', firstId) ? map.nodes[firstId] : undefined;
  const isBlank = before.title === '' && allElements(before).length === 0;
  if (isBlank) map.title = fragment.title;
  if (fragment.tier) map.tier ??= fragment.tier;
  const story = withLinksAnchored(fragment, fragment, (id) => ids.get(id));
  const node = isBlank ? undefined : first && { ...first };
  const owner = node ?? map;
  for (const kind of [...PROSE_FIELDS, 'intrusions'] as const) {
    if (story[kind])
      owner[kind] = paragraphs(
        owner === map ? [map[kind], story[kind]] : [story[kind], owner[kind]],
      );
  }
  if (node) putElement(map, node);
}

/** Records what has come in. Another project's own work has no origin yet, and counts as typed. */
function recordImport(
  map: AtlasMap,
  before: AtlasMap,
  source: string,
  match: Match,
  ids: NewIds,
): void {
  const refs = new Set(before.imported[source]);
  for (const element of match.fresh) {
    const [ref = '', id] = [match.refs.get(element.id), ids.get(element.id)];
    refs.add(ref);
    if (!isThing(element) || element.origin || !id || findElement(before, id)) continue;
    const added = findElement(map, id);
    if (isThing(added)) putElement(map, { ...added, origin: { source, ref, made: {}, rolls: [] } });
  }
  map.imported[source] = [...refs];
}

/**
 * Adds an imported map to the open one. If its source has been imported before, only what is new
 * comes in: nothing on the map is overwritten, and nothing that was deleted comes back.
 */
export function importInto(incoming: Incoming, { secondCopy, near }: ImportIntoOptions = {}): Edit {
  return {
    label: 'Import',
    apply(map, before) {
      const match = matchIncoming(before, incoming, secondCopy);
      if (match.fresh.length === 0) return;
      const isFirst = match.present.size === 0;
      const part = freezeMap(chosenMap(incoming));
      const pictures = isFirst ? part.pictures : picturesShownBy(match.fresh, part.pictures);
      const noRoom = addPictures(map, before, pictures, part);
      if (noRoom) return noRoom;
      const ids = isFirst
        ? addFragment(map, before, part, { near })
        : addWhatIsNew(map, before, freezeMap(incoming.map), match);
      if (!('get' in ids)) return ids;
      if (isFirst) bringStory(map, before, part, ids);
      recordImport(map, before, incoming.source, match, ids);

      const made = match.fresh.flatMap(({ id }): ElementId | [] => ids.get(id) ?? []);
      const nodes = made.filter((id) => isIdOf('nodes', id));
      return { select: nodes.length > 0 ? nodes : made };
    },
  };
}
