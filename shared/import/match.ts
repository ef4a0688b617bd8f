import { repeatCounter } from '../base/repeats';
import { copyElements } from '../edits/copy';
import { collectionOf, isA, type ElementId, type NodeId } from '../model/ids';
import { ancestorsOf, storyOrder } from '../model/lookup';
import {
  allElements,
  emptyMap,
  findElement,
  givenName,
  isThing,
  putElement,
  type AtlasMap,
  type MapElement,
} from '../model/map';
import { goesWithTarget, referencesOf, type Reference } from '../model/references';
import { folder } from './notes/folder';
import { refsOf } from './origins';
import { outline } from './outline';

/** An imported map, and the source that it came from. */
export interface Incoming {
  map: AtlasMap;
  source: string;
  /** The chosen nodes. Absent for all. */
  only?: readonly NodeId[] | undefined;
}

/** What is chosen, as a map of its own. */
export function chosenMap({ map, only }: Incoming): AtlasMap {
  return only ? copyElements(map, only) : map;
}

/** How an incoming map stands to one that it may have been imported into before. */
export interface Match {
  /** The id that each element already there has in the map. */
  present: Map<ElementId, ElementId>;
  /** What is new, each frame after the one it is nested in. */
  fresh: MapElement[];
  /** How many the GM has deleted since, with what the source has put in them. */
  deleted: number;
  /** How many of those present the source has changed since. */
  changed: number;
  /** Each element's name within its source. */
  refs: Map<ElementId, string>;
}

/** What an element is known by. One from another project may have an origin of its own. */
function identitiesOf(elements: MapElement[], fallback: (id: ElementId) => string): string[] {
  const nthOf = repeatCounter();
  return elements.map((element) => {
    const origin = isThing(element) ? element.origin : undefined;
    const known = origin ? `${origin.source} ${origin.ref}` : fallback(element.id);
    // Chapters, captions and Planes have no origin, and are known by their words.
    const words = isThing(element) ? known : JSON.stringify(wordsOf(element));
    const key = `${collectionOf(element.id)} ${words}`;
    return `${key} ${nthOf(key)}`;
  });
}

function wordsOf(element: MapElement): string {
  return isA(element, 'waivers') ? element.rule + element.reason : givenName(element);
}

/** Its fields as they were imported. Converting adds marks of its own, which say nothing of the source. */
export function madeOf(element: MapElement): string {
  const made = Object.entries((isThing(element) && element.origin?.made) || {});
  return JSON.stringify(made.filter(([field]) => !field.includes(':')).sort());
}

/** An outline's frames are known by their names as written. One with a new number is still the same frame. */
function matchRenumbered(held: MapElement[], { map, source }: Incoming, { present }: Match): void {
  if (![outline, folder].some(({ id }) => source.startsWith(`${id}:`))) return;
  const earlier = emptyMap();
  for (const element of held)
    if (isThing(element) && element.origin?.source === source) putElement(earlier, element);
  const matched = new Set(present.values());
  const left = new Map(
    [...refsOf(earlier)].flatMap(([id, ref]) => (matched.has(id) ? [] : [[ref, id] as const])),
  );
  if (left.size === 0) return;
  for (const [id, ref] of refsOf(map)) {
    const same = left.get(ref);
    if (same && !present.has(id)) present.set(id, same);
  }
}

export function matchIncoming(map: AtlasMap, incoming: Incoming, secondCopy = false): Match {
  const { source } = incoming;
  const depthOf = (element: MapElement): number =>
    isA(element, 'frames') ? ancestorsOf(incoming.map, element).length : 0;
  const elements = allElements(incoming.map);
  const refs = refsOf(incoming.map);
  for (const element of elements) {
    const origin = isThing(element) ? element.origin : undefined;
    if (origin?.source === source) refs.set(element.id, origin.ref);
  }

  const part = chosenMap(incoming);
  const match: Match = { present: new Map(), fresh: [], deleted: 0, changed: 0, refs };
  const held = secondCopy ? [] : allElements(map);
  const there = new Map(identitiesOf(held, String).map((key, index) => [key, held[index]]));
  const identities = identitiesOf(elements, (id) => `${source} ${refs.get(id)}`);
  for (const [index, element] of elements.entries()) {
    const same = there.get(identities[index] ?? '');
    if (!same) continue;
    match.present.set(element.id, same.id);
    if (isThing(element) && madeOf(element) !== madeOf(same)) match.changed++;
  }
  matchRenumbered(held, incoming, match);
  // With no place of it left on the map, the source is simply imported anew.
  const wasImported = Object.hasOwn(map.imported, source);
  const isAllStory = storyOrder(incoming.map).every((part) => isA(part, 'chapters'));
  const isAgain = [...match.present.keys()].some(
    (id) =>
      id in incoming.map.frames ||
      id in incoming.map.nodes ||
      (wasImported && isAllStory && id in incoming.map.chapters),
  );
  if (!isAgain) return { ...match, present: new Map(), fresh: allElements(part), changed: 0 };

  const known = new Set(wasImported ? map.imported[source] : []);
  const isChosen = (id: ElementId): boolean => findElement(part, id) !== undefined;
  // A barrier between a chosen part and one that came earlier is in neither.
  function joinsParts(references: Reference[]): boolean {
    const ends = references
      .filter(({ onDelete }) => onDelete === 'required')
      .map(({ target }) => target);
    return ends.some(isChosen) && ends.every((end) => isChosen(end) || match.present.has(end));
  }
  const gone = new Set<ElementId>();
  const frames = Object.values(incoming.map.frames).sort((a, b) => depthOf(a) - depthOf(b));
  const places = [...storyOrder(incoming.map), ...frames];
  const others = elements.filter((element) => !isA(element, 'chapters', 'nodes', 'frames'));
  for (const element of [...places, ...others]) {
    const references = referencesOf(element);
    if (match.present.has(element.id) || !(isChosen(element.id) || joinsParts(references)))
      continue;
    const isOrphan = isA(element, 'conduits')
      ? references.length > 0 && references.every(({ target }) => gone.has(target))
      : references.some((reference) => gone.has(reference.target) && goesWithTarget(reference));
    if (isOrphan || known.has(refs.get(element.id) ?? '')) gone.add(element.id);
    else match.fresh.push(element);
  }
  return { ...match, deleted: gone.size };
}

/** What importing again will do, or nothing if this is the first time. */
export function describeMatch({ present, fresh, deleted, changed }: Match): string | undefined {
  if (present.size === 0) return undefined;
  return [
    'This source has been imported into the map before.',
    fresh.length > 0
      ? `Only what is new is added: ${fresh.length} of its elements.`
      : 'Nothing in it is new.',
    deleted > 0 && `What was deleted from the map (${deleted}) stays deleted.`,
    changed > 0 && `What has changed in the source (${changed}) stays as the map has it.`,
  ]
    .filter(Boolean)
    .join(' ');
}
