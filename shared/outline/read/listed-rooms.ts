import { groupBy } from '../../base/group-by';
import { nameKey } from '../../text/escapes';
import { isItem, type Heading } from './headings';
import { namesLevel, namesPlace, namesProse, namesRooms } from './words';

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
  const isAnnounced = parent !== undefined && (namesRooms(parent.name) || namesLevel(parent.name));
  const isLeaf = parent !== undefined && parent.depth < 3 && parent.children.every(isItem);
  const isLikely = (run: Heading[]): boolean =>
    isAnnounced ||
    run.filter(({ hasExits }) => hasExits).length > 1 ||
    ((isOnlyHope || (run.length > 2 && isLeaf)) && most(run, ({ name }) => namesPlace(name)));

  const keyed = ofForm('keyed');
  const sure = keyed.filter(({ label }) => label?.isSure);
  if (sure.length > (isAnnounced || isOnlyHope ? 0 : 1)) return sure;
  if (keyed.length > 1 && isLikely(keyed)) return keyed;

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
  return [...groupBy(items, ({ parent }) => [parent])].flatMap(([parent, siblings]) =>
    mayHold(parent)
      ? roomsAmong(siblings, isField, isOnlyHope, holders.length === 1 ? holders[0] : undefined)
      : [],
  );
}
