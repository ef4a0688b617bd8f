import { groupBy } from '../../base/group-by';
import { bareHeading, isItem, newHeading, type Role } from '../../outline/read/headings';
import {
  namesLevel,
  namesPlace,
  namesProse,
  namesRooms,
  namesStory,
} from '../../outline/read/words';
import { nameKey } from '../../text/escapes';
import type { Note } from './note';

// What each note of a folder is, and the order that puts each room after its node.

const ROOM_KIND = /^(?:room|frame|area|location|place)s?$/i;
const NODE_KIND = /^(?:node|level|floor|region|dungeon)s?$/i;
const OTHER_KIND = /^(?:person|character|faction|monster|creature|item|session|handout)s?$/i;
const INDEX = /^_?(?:index|readme|home|about)$/i;

const holds = ({ inner }: Note, role: Role): boolean => inner.some((each) => each.role === role);
const isMarked = ({ kinds }: Note, kind: RegExp): boolean => kinds.some((each) => kind.test(each));

function roleOf(note: Note, isAmongNumbered: boolean): Role {
  const { heading, folders, kinds } = note;
  const { name, label, hasExits } = heading;
  if (holds(note, 'node')) return 'chapter';
  if (holds(note, 'frame') || isMarked(note, NODE_KIND)) return 'node';
  if (hasExits || isMarked(note, ROOM_KIND)) return 'frame';
  const isAside = folders.some(
    (each) => namesProse(each) && !/^(encounters|notes|maps?)$/i.test(each),
  );
  if (isAside || isMarked(note, OTHER_KIND) || kinds.some(namesStory)) return 'chapter';
  if (label ? namesStory(name) : namesProse(name) || namesProse(note.name)) return 'chapter';
  if (!label && (namesLevel(name) || namesRooms(name)))
    return note.linked.length > 0 ? 'node' : 'chapter';
  return label || !isAmongNumbered || namesPlace(name) ? 'frame' : 'chapter';
}

function giveRoles(siblings: Note[]): void {
  const numbered = siblings.filter(({ heading }) => heading.label);
  const isAmongNumbered = numbered.length > 1 && numbered.length * 2 >= siblings.length;
  for (const note of siblings) {
    const { heading } = note;
    if (heading.label && !heading.label.isSure && numbered.length < 2)
      [heading.label, heading.name] = [undefined, bareHeading(heading.written)];
    heading.role = roleOf(note, isAmongNumbered);
    // Only a note that holds rooms has chapters of its own.
    if (!holds(note, 'frame') && !holds(note, 'node'))
      for (const each of note.inner) each.role = 'text';
    else if (heading.role === 'node')
      for (const each of note.inner) if (each.role === 'chapter') each.role = 'text';
  }
}

/** A list or table of rooms that have notes of their own is a table of contents. */
function dropContents(notes: Note[]): void {
  const names = new Set(notes.flatMap(({ name, heading }) => [name, heading.name].map(nameKey)));
  for (const { inner } of notes) {
    const rooms = inner.filter(({ role }) => role === 'frame');
    const known = rooms.filter((room) => isItem(room) && names.has(nameKey(room.name)));
    if (known.length * 2 > rooms.length) for (const each of inner) each.role = 'text';
  }
}

/** The note that speaks for a folder, inside it or beside it. */
function indexOf(siblings: Note[], folderName: string): Note | undefined {
  const isIndex = ({ name, heading }: Note): boolean =>
    !heading.hasExits && (nameKey(name) === nameKey(folderName) || INDEX.test(name));
  return (
    siblings.find(isIndex) ??
    siblings.find((note) => nameKey(note.name) === nameKey(folderName) && holds(note, 'frame'))
  );
}

/** A folder that has no note of its own is a note with no text. */
function noteFor(folders: string[], line: number): Note {
  const name = folders.at(-1) ?? '';
  const heading = { ...newHeading(line, 'folder', 2, name), aliases: [folders.join('/')] };
  return { folders, name, heading, lines: [{ line, text: '' }], inner: [], kinds: [], linked: [] };
}

/** `freeLine` is the first that no note has. */
export function arrangeNotes(notes: Note[], name: string, freeLine: number): Note[] {
  // A folder called “Rooms” is no place of its own.
  const homeOf = ({ folders }: Note): string =>
    folders.filter((each) => !namesRooms(each)).join('/');
  const families = groupBy(notes, (note) => [homeOf(note)]);
  const byPath = new Map(
    notes.map((note) => [[homeOf(note), note.name].filter(Boolean).join('/'), note]),
  );
  dropContents(notes);
  for (const siblings of families.values()) giveRoles(siblings);

  const title = indexOf(families.get('') ?? [], name);
  if (title) title.heading.role = 'title';
  if (title && INDEX.test(title.heading.written)) title.heading.written = name;
  const nodeOf = new Map<Note, Note>();
  const added: Note[] = [];
  for (const [home, siblings] of families) {
    const rooms = siblings.filter(({ heading }) => heading.role === 'frame');
    if (home === '' || rooms.length === 0) continue;
    const folders = home.split('/');
    const own = indexOf(siblings, folders.at(-1) ?? '') ?? byPath.get(home);
    const node =
      own && own !== title && !nodeOf.has(own) ? own : noteFor(folders, freeLine + added.length);
    if (node !== own) added.push(node);
    if (INDEX.test(node.heading.written)) node.heading.written = folders.at(-1) ?? '';
    node.heading.role = 'node';
    for (const room of rooms) if (room !== node) nodeOf.set(room, node);
  }

  // A note such as “Upper floor” takes the rooms that it links to.
  const rooms = notes.filter(({ heading }) => heading.role === 'frame');
  const named = groupBy(rooms, (room) => [nameKey(room.name)]);
  for (const node of notes.filter((note) => note.heading.role === 'node' && !holds(note, 'frame')))
    for (const link of node.linked) {
      const room = named.get(link)?.find((each) => !nodeOf.has(each));
      if (room) nodeOf.set(room, node);
    }

  const within = groupBy(rooms, (room) => [nodeOf.get(room)]);
  for (const room of rooms) room.heading.parent = nodeOf.get(room)?.heading;
  const ofRole = (role: Role): Note[] =>
    [...notes, ...added].filter(({ heading }) => heading.role === role);
  const [outlines, chapters] = [true, false].map((has) =>
    ofRole('chapter').filter((note) => holds(note, 'node') === has),
  );
  const isOpening = ({ folders }: Note): boolean => folders.length === 0;
  return [
    ...(title ? [title] : []),
    ...(chapters ?? []).filter(isOpening),
    ...(within.get(undefined) ?? []),
    ...ofRole('node').flatMap((node) => [node, ...(within.get(node) ?? [])]),
    ...(outlines ?? []),
    ...(chapters ?? []).filter((note) => !isOpening(note)),
  ];
}
