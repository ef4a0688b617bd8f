import { groupBy } from '../../base/group-by';
import { nameKey } from '../../text/escapes';
import { isItem, type Heading } from './headings';
import { foldKey } from './labels';
import { namesLevel, namesPlace, namesProse, namesRooms, namesStory } from './words';

// Most lists are rumours, loot or steps. These are the signs that one lists rooms.

/** Without the numbered lists inside the rooms, whose numbers start again. */
function rising(items: Heading[]): Heading[] {
  let last = 0;
  let inner: Heading | undefined;
  return items.filter((item, index) => {
    const number = item.label?.number ?? 0;
    const goesOn = inner?.label?.number === number - 1 && item.line - inner.line === 1;
    inner = index > 0 && (number <= last || goesOn) ? item : undefined;
    if (!inner) last = number;
    return !inner;
  });
}

/** Markdown numbers a list itself, so every item may say `1.` */
function numberedRun(items: Heading[]): Heading[] {
  if (items.length < 2 || items.some(({ label }) => label?.number !== 1)) return rising(items);
  for (const [index, { label }] of items.entries())
    if (label) Object.assign(label, { number: index + 1, key: String(index + 1) });
  return items;
}

function announces(parent: Heading | undefined): boolean {
  return parent !== undefined && (namesRooms(parent.name) || namesLevel(parent.name));
}

function most(items: Heading[], test: (item: Heading) => boolean): boolean {
  return items.length > 1 && items.filter(test).length * 2 >= items.length;
}

/**
 * The items under one heading that are rooms. `isOnlyHope` says that no heading of the text can be
 * one, so that less is enough. `lone` is the text's only heading that is not prose.
 */
function roomsAmong(
  items: Heading[],
  isField: (item: Heading) => boolean,
  isOnlyHope: boolean,
  lone: Heading | undefined,
): Heading[] {
  const { parent } = items[0] ?? {};
  const ofForm = (form: Heading['form']): Heading[] => items.filter((item) => item.form === form);
  const isAnnounced = announces(parent);
  const isLeaf = parent !== undefined && parent.depth < 3 && parent.children.every(isItem);
  const isLikely = (run: Heading[]): boolean =>
    isAnnounced ||
    run.filter(({ hasExits }) => hasExits).length > 1 ||
    ((isOnlyHope || (run.length > 2 && isLeaf)) && most(run, ({ name }) => namesPlace(name)));

  const keyed = ofForm('keyed');
  const sure = keyed.filter(({ label }) => label?.isSure);
  if (sure.length > (isAnnounced || isOnlyHope ? 0 : 1)) return sure;
  // With no mark at all, “1-3 Goblins” is a roll.
  const isMarked = most(keyed, ({ name, isBare }) => !isBare || namesPlace(name));
  if (isMarked && isLikely(keyed)) return keyed;

  const isAlone = isOnlyHope && (!parent || parent.role === 'title' || parent === lone);
  const numbered = numberedRun(ofForm('numbered'));
  const isBold = most(numbered, ({ written }) => written.includes('**'));
  const isNamed = most(numbered, ({ name, rest }) => rest !== '' && /\p{L}/u.test(name));
  if (
    numbered.length > 0 &&
    (isLikely(numbered) || (isOnlyHope && isBold) || (isAlone && (isNamed || numbered.length > 3)))
  )
    return numbered;
  const bold = ofForm('bold').filter((item) => !isField(item));
  return bold.length > 1 && (isLikely(bold) || (isAlone && most(bold, ({ hasText }) => hasText)))
    ? bold
    : [];
}

/** The rows of the tables that list rooms. One that tells more of rooms which are given elsewhere is text. */
function tabledRooms(
  headings: Heading[],
  others: Heading[],
  mayHold: (parent: Heading | undefined) => boolean,
): Heading[] {
  const tables = groupBy(headings, ({ row }) => (row ? [row.table] : []));
  if (tables.size === 0) return [];
  const names = new Set(others.map(({ name }) => nameKey(name)));
  const keyOf = ({ label }: Heading): string => foldKey(label?.key ?? '');
  const keys = new Set(
    others.filter((each) => !announces(each) && !namesStory(each.name)).map(keyOf),
  );
  const keyedUnder = new Set(others.flatMap(({ parent, label }) => (label ? [parent] : [])));
  const holders = new Set<Heading | undefined>();
  return [...tables].flatMap(([{ hasExits }, rows]) => {
    const { parent, label } = rows[0] ?? {};
    const isAnnounced = announces(parent);
    const isInPlace = !isAnnounced && parent && parent.depth > 2 && namesPlace(parent.name);
    const isLikely =
      hasExits ||
      isAnnounced ||
      (!isInPlace && (label ?? most(rows, ({ name }) => namesPlace(name))));
    // Each level may count from 1 again.
    const countsAnew = parent && namesLevel(parent.name) && !keyedUnder.has(parent);
    const isKnown = (row: Heading): boolean =>
      names.has(nameKey(row.name)) || (row.label !== undefined && keys.has(keyOf(row)));
    const isRepeat = (!countsAnew || holders.has(parent)) && most(rows, isKnown);
    if (!isLikely || !(isAnnounced || mayHold(parent)) || isRepeat) return [];
    holders.add(parent);
    for (const row of rows) {
      names.add(nameKey(row.name));
      keys.add(keyOf(row));
    }
    return rows;
  });
}

/** The items that are rooms, under those headings that `mayHold` them. */
export function listedRooms(
  headings: Heading[],
  mayHold: (parent: Heading | undefined) => boolean,
  isOnlyHope: boolean,
): Heading[] {
  const items = headings.filter(isItem);
  const holders = headings.filter(
    (each) => !isItem(each) && each.role !== 'title' && mayHold(each),
  );
  const namesakes = groupBy(items, ({ name }) => [nameKey(name)]);
  // A label that recurs, such as “Smell”, is a field of each room.
  const isField = ({ name }: Heading): boolean =>
    namesProse(name) || (namesakes.get(nameKey(name))?.length ?? 0) > 1;
  const listed = [...groupBy(items, ({ parent }) => [parent])].flatMap(([parent, siblings]) =>
    mayHold(parent)
      ? roomsAmong(siblings, isField, isOnlyHope, holders.length === 1 ? holders[0] : undefined)
      : [],
  );
  // Bold words are the weakest sign, and count for nothing beside a better one.
  const isWeak = ({ form, parent, hasExits }: Heading): boolean =>
    form === 'bold' && !hasExits && !announces(parent);
  const strong = listed.filter((item) => !isWeak(item));
  const tabled = tabledRooms(
    headings,
    [...headings.filter((each) => !isItem(each)), ...strong],
    mayHold,
  );
  return tabled.length > 0 ? [...strong, ...tabled] : listed;
}
