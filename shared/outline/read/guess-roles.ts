import { groupBy } from '../../base/group-by';
import { nameKey } from '../../text/escapes';
import { attributesOf, bareHeading, isItem, type Heading } from './headings';
import { foldKey, romanValue } from './labels';
import { listedRooms } from './listed-rooms';
import {
  mayHoldRooms,
  namesLevel,
  namesPart,
  namesPlace,
  namesProse,
  namesRooms,
  namesStory,
} from './words';

// Which headings are rooms. Each is `text` until it is given another role here.

/** In our notation, depth alone decides. */
export function giveFixedRoles(headings: Heading[]): void {
  let isInChapter = false;
  for (const heading of headings.filter((each) => !isItem(each))) {
    const { depth } = heading;
    if (depth === 2) isInChapter = attributesOf(heading).includes('chapter');
    if (depth === 1) heading.role = 'title';
    else if (depth === 2) heading.role = isInChapter ? 'chapter' : 'node';
    else heading.role = isInChapter ? 'text' : 'frame';
  }
  for (const heading of headings) heading.isFreeform = false;
}

const subheadings = ({ children }: Heading): Heading[] => children.filter((each) => !isItem(each));

function isProse({ name, label, role }: Heading): boolean {
  if (role === 'title') return false;
  return namesStory(name) || (!label?.isSure && namesPart(name) && !namesRooms(name));
}

function isGrouping({ name, label }: Heading): boolean {
  return !label && (namesRooms(name) || namesLevel(name));
}

/** Drops the labels that stand alone in doubt, and reads a run of Roman numerals. */
function settleLabels(families: Heading[][]): void {
  for (const family of families) {
    const labelled = family.filter(({ label }) => label);
    const isRoman = labelled.every(({ label }) => romanValue(label?.key ?? ''));
    const isRun = new Set(labelled.map(({ label }) => label?.key)).size > 1;
    // “4.1 Monsters” and “4.2 Items” number the sections of a text.
    const areSections = labelled.every(
      ({ label, name }) => label?.key.includes('.') && namesProse(name),
    );
    for (const heading of labelled) {
      const { label } = heading;
      if (label && isRoman) label.number = romanValue(label.key);
      if (label && isRun && labelled.length * 2 >= family.length) label.isSure = true;
      if (label?.isSure && !areSections) continue;
      heading.label = undefined;
      if (!areSections) heading.name = bareHeading(heading.written);
    }
  }
}

/** The first `#`, unless it is one of a run of rooms, levels or chapters. */
function findTitle(headings: Heading[], fileName: string): Heading | undefined {
  const [first] = headings;
  const peers = headings.filter(({ depth }) => depth === 1);
  if (first?.depth !== 1) return undefined;
  if (peers.length === 1 || nameKey(first.name) === nameKey(fileName)) return first;
  if (first.label || isProse(first) || isGrouping(first)) return undefined;
  const others = peers
    .slice(1)
    .filter((each) => !isProse(each) && !isGrouping(each) && !each.label);
  const holdsRooms = (each: Heading): boolean => subheadings(each).some(({ label }) => label);
  const isAlike = others.some((each) =>
    holdsRooms(first) ? holdsRooms(each) : first.hasText && subheadings(each).length === 0,
  );
  return isAlike ? undefined : first;
}

/** The headings that nothing above rules out, as “Hooks” does those under it. */
function possibleRooms(headings: Heading[]): Set<Heading> {
  const barred = new Set<Heading | undefined>();
  const possible = new Set<Heading>();
  for (const heading of headings) {
    const isWords = isProse(heading);
    if (barred.has(heading.parent) || (isWords && !mayHoldRooms(heading.name))) barred.add(heading);
    else if (!isWords && heading.role !== 'title') possible.add(heading);
  }
  return possible;
}

/** The rooms that the text itself points out: by a number, a list, exits, or a heading such as “Rooms”. */
function evidentRooms(all: Heading[], possible: Set<Heading>): Set<Heading> {
  const candidates = [...possible].filter((each) => !isGrouping(each));
  const rooms = new Set(candidates.filter(({ label }) => label));
  const inRoom = new Set<Heading | undefined>();
  for (const each of all) if (rooms.has(each) || inRoom.has(each.parent)) inRoom.add(each);

  const isOnlyHope = rooms.size === 0 && !candidates.some(({ depth }) => depth > 2);
  const mayHold = (parent: Heading | undefined): boolean =>
    !parent ||
    parent.role === 'title' ||
    (!inRoom.has(parent) && (possible.has(parent) || (isOnlyHope && mayHoldRooms(parent.name))));
  // A list above numbered headings is their table of contents.
  const headed = new Set([...rooms].map(({ name }) => nameKey(name)));
  const listed = listedRooms(
    all,
    (parent) => mayHold(parent) && (parent !== undefined || isOnlyHope),
    isOnlyHope,
  ).filter(({ name, row }) => row ?? !headed.has(nameKey(name)));
  const lists = new Set(listed.map(({ parent }) => parent));
  const marked = new Set([...rooms, ...listed].map(({ parent }) => parent));

  for (const each of candidates) {
    const { parent, hasExits } = each;
    const isAnnounced = parent && isGrouping(parent) && !marked.has(parent);
    if (!lists.has(each) && (hasExits || (isAnnounced && !inRoom.has(parent)))) rooms.add(each);
  }
  for (const item of listed) rooms.add(item);
  return rooms;
}

/** Labels with no more to them, as in `## A` over `### B2`, are only names, and nothing to go by. */
function hasOnlyNames(headings: Heading[]): boolean {
  const labelled = headings.filter(({ label }) => label);
  return (
    labelled.length > 0 &&
    labelled.every(({ label, name }) => name === label?.key) &&
    headings.some(
      (each) => each.depth === 2 && subheadings(each).some(({ name }) => !namesProse(name)),
    )
  );
}

/** With nothing else to go by, `###` is a room. Where there is none, the shallowest headings may be. */
function plainRooms(possible: Set<Heading>): Set<Heading> {
  const candidates = [...possible];
  const deep = candidates.filter(({ depth }) => depth > 2);
  const hasParts = (each: Heading): boolean => each.children.some(({ name }) => namesPart(name));
  const second = candidates.filter(({ depth }) => depth === 2);
  // “## Crypt” over “### Treasure” and “### The Idol”, where no ### names a place.
  const isRoomLevel =
    second.filter((each) => hasParts(each) && namesPlace(each.name)).length > 1 &&
    !deep.some(({ name }) => namesPlace(name));
  if (deep.length > 0 && !isRoomLevel) return new Set(deep);
  const shallow = second.length > 0 ? second : candidates;
  const isLikely =
    second.length === 0 || shallow.some((each) => namesPlace(each.name) || hasParts(each));
  return new Set(isLikely && shallow.length > 1 ? shallow : []);
}

/** Rooms that are not marked as their neighbours are. */
function addUnmarked(rooms: Set<Heading>, families: Heading[][], possible: Set<Heading>): void {
  const isPlain = (each: Heading): boolean => possible.has(each) && !isGrouping(each);
  const depths = new Set([...rooms].map(({ depth }) => depth));
  const isPointedOut = [...rooms].some(
    ({ label, parent }) => label ?? (parent && isGrouping(parent)),
  );
  for (const family of families) {
    const [first, last] = [
      family.findIndex((each) => rooms.has(each)),
      family.findLastIndex((each) => rooms.has(each)),
    ];
    const { parent, depth = 0 } = family[0] ?? {};
    if (first >= 0) {
      const isInNode = parent !== undefined && parent.role !== 'title';
      const hasNumbers = family.some(({ label }) => label);
      for (const [at, each] of family.entries())
        if (
          isPlain(each) &&
          (!hasNumbers || namesPlace(each.name) || (at > first && (at < last || isInNode)))
        )
          rooms.add(each);
    } else if (parent && isPlain(parent) && !rooms.has(parent) && depths.has(depth)) {
      const plain = family.filter(isPlain);
      const isLikely = plain.some(({ name }) => namesPlace(name));
      if (isLikely || !isPointedOut) for (const each of plain) rooms.add(each);
    }
  }
}

/** `2. Caves` over `1. Mouth` and `2. Pool` is a node, if its neighbours are like it. Over `2a` it is a room. */
function dropGroupings(rooms: Set<Heading>, families: Heading[][]): void {
  const groups = (heading: Heading): boolean => {
    const own = heading.label && foldKey(heading.label.key);
    const isPart = ({ label }: Heading): boolean =>
      label !== undefined &&
      foldKey(label.key).replace(/(?<=^|\d)[a-z]$/, '') === (/\d/.test(label.key) ? own : '');
    return heading.children.some(
      (each) =>
        rooms.has(each) && !(own && isPart(each)) && (!heading.hasExits || (!own && each.label)),
    );
  };
  const dropped = families.flatMap((family) => {
    const peers = family.filter((each) => rooms.has(each));
    const grouping = peers.filter(groups);
    return grouping.length * 2 >= peers.length ? grouping : grouping.filter(({ label }) => !label);
  });
  for (const heading of dropped) rooms.delete(heading);
}

/** What holds rooms is a node. What stands outside every node is a chapter. */
function giveRolesAround(
  headings: Heading[],
  rooms: Set<Heading>,
  possible: Set<Heading>,
  isPlain: boolean,
): void {
  const isInRoom = new Set<Heading | undefined>();
  for (const heading of headings) {
    if (rooms.has(heading)) heading.role = 'frame';
    if (rooms.has(heading) || isInRoom.has(heading.parent)) isInRoom.add(heading);
  }
  for (const [index, heading] of headings.entries()) {
    const { parent, depth, name } = heading;
    if (heading.role === 'frame' && parent && !isInRoom.has(parent)) {
      // “Rooms” under “The Crypt” only announces them.
      const above = parent.parent;
      const holder =
        above && possible.has(above) && (namesRooms(parent.name) || namesProse(parent.name))
          ? above
          : parent;
      if (holder.role !== 'title') holder.role = 'node';
    } else if (heading.role === 'text' && possible.has(heading) && !isInRoom.has(heading)) {
      const next = headings[index + 1];
      const startsLevel = namesLevel(name) && next?.role === 'frame' && next.depth <= depth;
      if (startsLevel || (isPlain && depth === 2)) heading.role = 'node';
    }
  }

  const holdsMap = new Set<Heading | undefined>();
  const lastRoom = new Map<Heading | undefined, number>();
  for (const heading of headings.toReversed()) {
    if (heading.role !== 'text' || holdsMap.has(heading)) holdsMap.add(heading).add(heading.parent);
    if (heading.role === 'frame' && !lastRoom.has(heading.parent))
      lastRoom.set(heading.parent, heading.line);
  }
  const ofRooms = new Set<string>();
  let isAmongRooms = false;
  for (const heading of headings) {
    const { parent, role, line, name } = heading;
    if (role !== 'text') isAmongRooms = role === 'frame';
    if (role !== 'text' || isItem(heading)) continue;
    const isTop =
      !parent || parent.role === 'title' || (parent.role === 'chapter' && holdsMap.has(parent));
    // “Treasure” at the depth of the rooms belongs to the room before it.
    const isOfRoom =
      isAmongRooms &&
      namesPart(name) &&
      (line < (lastRoom.get(parent) ?? 0) || ofRooms.has(nameKey(name)));
    if (isOfRoom) ofRooms.add(nameKey(name));
    if (isOfRoom) heading.isOfRoomBefore = true;
    else if (isTop) heading.role = 'chapter';
  }
}

/**
 * Guesses at a GM's own notes. With `needsSigns`, as for one note of many, headings are not taken for
 * rooms merely because there is nothing else.
 */
export function guessRoles(all: Heading[], fileName: string, needsSigns = false): void {
  const headings = all.filter((each) => !isItem(each));
  const families = [
    ...groupBy(headings, ({ parent, depth }) => [`${parent?.line} ${depth}`]).values(),
  ];
  settleLabels(families);
  const title = findTitle(headings, fileName);
  if (title) title.role = 'title';
  const possible = possibleRooms(headings);

  const areNames = hasOnlyNames(headings);
  if (areNames) for (const each of headings) if (each.depth <= 2) each.label = undefined;
  let rooms = areNames ? new Set<Heading>() : evidentRooms(all, possible);
  const isPlain = rooms.size === 0;
  if (isPlain) rooms = plainRooms(possible);
  else {
    addUnmarked(rooms, families, possible);
    dropGroupings(rooms, families);
  }
  const places = [...rooms].filter(({ name, hasExits }) => hasExits || namesPlace(name));
  const isKeyed = [...rooms].some((each) => each.label && !isItem(each));
  if (needsSigns && !isKeyed && places.length < 2) return;
  giveRolesAround(all, rooms, possible, isPlain);
}
