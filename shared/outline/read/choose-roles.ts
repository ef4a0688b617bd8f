import { repeatCounter } from '../../base/repeats';
import { plainName } from '../../text/escapes';
import type { Choices, HeadingRead } from '../review';
import { bareHeading, isItem, type Form, type Heading, type Role } from './headings';
import { namesProse } from './words';

const LEVELS: Record<Exclude<Form, 'heading'>, string> = {
  keyed: 'numbered lines',
  numbered: 'numbered items',
  bold: 'bold items',
  row: 'table rows',
  note: 'notes',
  folder: 'folders',
};

function levelOf({ form, depth }: Heading): string {
  return form === 'heading' ? `${'#'.repeat(Math.min(depth, 40))} headings` : LEVELS[form];
}

/** What follows for a heading from a change to the one above it. */
function following(heading: Heading, above: Role | undefined): Role {
  if (above === 'chapter') return 'text';
  const isRoom = above === 'node' && !isItem(heading) && !namesProse(heading.name);
  return isRoom ? 'frame' : heading.role;
}

/** Lays the GM's choices over the roles, and lists by line the headings that there is a choice about. */
export function chooseRoles(headings: Heading[], { roles }: Choices): Map<number, HeadingRead> {
  const nthOf = repeatCounter();
  const read = new Map<number, HeadingRead>();
  const changed = new Map<Heading | undefined, Role>();
  const inRoom = new Set<Heading | undefined>();
  let listing: Heading | undefined;
  for (const heading of headings) {
    const { line, parent, role: guessed } = heading;
    // The lists within a room or under “Rumours” are too many, and too seldom rooms, to ask about.
    const isInListed = listing && listing.parent === parent && listing.form !== heading.form;
    const isProse =
      inRoom.has(parent) ||
      isInListed ||
      (parent && parent.role !== 'node' && namesProse(parent.name));
    if (guessed === 'title' || (isItem(heading) && guessed === 'text' && isProse)) continue;
    const [level, text] = [levelOf(heading), plainName(bareHeading(heading.written))];
    const key = `${level} ${text} ${nthOf(`${level} ${text}`)}`;
    const role = roles?.get(key) ?? roles?.get(level) ?? following(heading, changed.get(parent));
    if (role === 'title') continue;
    if (changed.get(parent) === 'chapter' && role === 'text') changed.set(heading, 'chapter');
    else if (role !== guessed) changed.set(heading, role);
    if (guessed === 'frame' && role === 'text' && parent?.role !== 'chapter')
      heading.isOfRoomBefore = true;
    heading.role = role;
    if (role === 'frame' && isItem(heading)) listing = heading;
    if (role === 'frame' || inRoom.has(parent)) inRoom.add(heading);
    const indent = (read.get(parent?.line ?? 0)?.indent ?? -1) + 1;
    read.set(line, { key, level, text, indent, role });
  }
  return read;
}
