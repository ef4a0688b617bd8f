import { emblemNamed, nearestEmblem } from '../../emblems/emblem-of';
import { isJsonObject } from '../../file/json';
import { clamp } from '../../geometry/points';
import { create } from '../../model/create';
import type { ItemId, KeyId, OccupantId } from '../../model/ids';
import { hazardStatedIn } from '../../rules/stated-damage';
import { joined } from '../../text/wording';
import { setValue, fieldAt, type Fields, type Named, type Vocabulary } from '../attribute';
import {
  closingParenthesis,
  mask,
  piecesOf,
  plainName,
  plainText,
  splitOrdinal,
  wordKey,
} from '../../text/escapes';
import { findNamed, Names, unwrap } from '../names';
import {
  isMisspelt,
  keepInNotes,
  likelyWord,
  maySuggest,
  quoted,
  suggestName,
  suggestWord,
  type Draft,
  type Place,
} from './draft';
import { readLabelled, type Phrase, type Said } from './phrase';
import { ENTRY_WORDS, type Bullet } from './bullets';
import { findTarget, unknownTarget } from './targets';

/** One line of the outline, while its attributes are worked out. */
interface Spot {
  draft: Draft;
  place: Place;
  line: number;
}

function complain({ draft, place, line }: Spot, text: string, why: string): void {
  keepInNotes(draft, place, { line, text }, why);
}

function keyOffTheMap({ draft, line }: Spot, raw: string): KeyId {
  const name = plainName(/^[["“]/.test(raw) ? unwrap(raw) : raw);
  const message = `No frame holds the key ${quoted(name)}, so it is off the map.${suggestName(draft, draft.keys, name)}`;
  draft.report.push({ kind: 'guessed', cause: 'Keys that no frame holds', line, message });
  const { id } = create(draft.map, 'keys', { name });
  draft.keys.add(name, id);
  return id;
}

/** A key's name may hold a comma, so the whole is tried before its pieces. */
function findKeys(spot: Spot, raw: string): KeyId[] {
  const whole = findNamed(spot.draft.keys, raw);
  if (whole) return [whole];
  return piecesOf(raw, ',;').flatMap((piece, index) => {
    const key = findNamed(spot.draft.keys, piece);
    if (key) return [key];
    if (index === 0 && piece !== '') return [keyOffTheMap(spot, piece)];
    complain(spot, plainText(piece), `${quoted(piece)} is neither a key nor an attribute.`);
    return [];
  });
}

/** A key, or else an item. */
function findThing(spot: Spot, raw: string): string[] {
  const items = new Names<ItemId>();
  for (const { id, name } of Object.values(spot.draft.map.items)) items.add(name, id);
  const id = findNamed(spot.draft.keys, raw) ?? findNamed(items, raw);
  if (!id) complain(spot, `tests for: ${raw}`, `No key or item is called ${quoted(raw)}.`);
  return id ? [id] : [];
}

/** A name means the creature in this frame. `Name #2` counts through the whole outline. */
function findCreature({ draft, place }: Spot, raw: string): OccupantId | undefined {
  return (
    (splitOrdinal(raw) ? undefined : findNamed(place.creatures, raw)) ??
    findNamed(draft.creatures, raw)
  );
}

function findIds(spot: Spot, { attribute }: Said, of: Named, raw: string): string[] {
  const { draft, place, line } = spot;
  if (of === 'key') return findKeys(spot, raw);
  if (of === 'thing') return findThing(spot, raw);
  const id =
    of === 'frame'
      ? findTarget(draft, place, raw, line)?.frame
      : of === 'plane'
        ? findNamed(draft.planes, raw)
        : findCreature(spot, raw);
  if (id) return [id];
  const nearest = suggestName<string>(draft, of === 'plane' ? draft.planes : draft.creatures, raw);
  const why =
    of === 'frame' ? unknownTarget(draft, raw) : `No ${of} is called ${quoted(raw)}.${nearest}`;
  complain(spot, `${attribute.word}: ${raw}`, why);
  return [];
}

function findEmblem(spot: Spot, raw: string): string[] {
  const typed = plainText(raw);
  const emblem = emblemNamed(unwrap(typed));
  if (emblem) return [emblem];
  const hint = maySuggest(spot.draft)
    ? ` The nearest name is ${quoted(nearestEmblem(typed))}.`
    : '';
  complain(spot, `emblem: ${typed}`, `No emblem is called ${quoted(typed)}.${hint}`);
  return [];
}

/** What a drawing attribute takes, for one that was given something else. */
function valuesFor({ byWord }: Vocabulary, typed: string): string | undefined {
  const [, label] = /^([^:]*):/.exec(typed) ?? [];
  const attribute = byWord.get(wordKey(label ?? ''))?.find(({ drawing }) => drawing);
  if (attribute?.takes === 'scale')
    return `A ${attribute.word} is from ${attribute.min} to ${attribute.max}.`;
  if (attribute?.takes !== 'choice') return undefined;
  return `A ${attribute.word} is ${joined(attribute.choices, 'or')}.`;
}

function apply(spot: Spot, fields: Fields, said: Said): void {
  const { attribute, value } = said;
  const before = attribute.many ? undefined : fieldAt(fields, attribute.path);
  let values = [value];
  if (attribute.takes === 'name') {
    values = findIds(spot, said, attribute.of, String(value).trim());
  } else if (attribute.takes === 'emblem') {
    values = findEmblem(spot, String(value));
  } else if (attribute.takes === 'text' || attribute.takes === 'dice') {
    const text = plainText(String(value));
    values = [typeof before === 'string' ? `${before}\n${text}` : text];
  } else if (attribute.takes === 'number') {
    const { word, min, max } = attribute;
    const held = clamp(Number(value), min, max);
    if (held !== value) {
      const typed = `${word} ${String(value)}`;
      const message = `“${typed}” is outside ${min} to ${max}, so it was read as ${held}.`;
      const subject = spot.draft.madeAt.get(spot.line) ?? spot.place.frame?.id;
      const subjects = subject ? [subject] : [];
      spot.draft.report.push({
        kind: 'repaired',
        cause: 'Numbers off their scale',
        line: spot.line,
        message,
        subjects,
      });
      spot.place.section.notes.push({ line: spot.line, text: typed });
    }
    values = [held];
  }
  const [now] = values;
  const overrules = attribute.takes === 'number' || attribute.takes === 'nothing';
  if (overrules && before !== undefined && !isJsonObject(before) && before !== now) {
    const both = `${String(before)} and ${String(now)}`;
    complain(spot, `${attribute.path}: ${both}`, `This line says both ${both}; the last counts.`);
  }
  for (const each of values) setValue(fields, attribute, each);
}

/** A parenthesis that is part of a name may still have been meant as attributes. */
function doubtName({ draft, line }: Spot, vocabulary: Vocabulary, name: string): void {
  const masked = mask(name);
  const inside = closingParenthesis(name)?.inside;
  const isUnclosed = masked.lastIndexOf('(') > masked.lastIndexOf(')');
  const words = [...vocabulary.byWord]
    .filter(([, [attribute]]) => !attribute?.drawing || inside?.includes(':'))
    .map(([word]) => word);
  const word = inside && likelyWord(inside, words);
  if (!isUnclosed && !word) return;
  const why = word
    ? (valuesFor(vocabulary, inside) ?? `Did you mean “${word}”?`)
    : 'It is never closed.';
  const message = `The parenthesis in ${quoted(name)} was read as part of the name. ${why}`;
  draft.report.push({ kind: 'guessed', cause: 'Parentheses that stay in a name', line, message });
}

/** The fields that a phrase and the bullets under it give, and the bullets that gave none. */
export function readFields(
  spot: Spot,
  vocabulary: Vocabulary,
  phrase: Phrase,
  bullets: Bullet[],
): { fields: Fields; unread: Bullet[] } {
  const fields: Fields = {};
  const { isFreeform } = spot.place.section;
  if (phrase.said.length === 0 && !isFreeform) doubtName(spot, vocabulary, phrase.name);
  for (const said of phrase.said) apply(spot, fields, said);
  for (const stray of phrase.strays) {
    const hint = suggestWord(spot.draft, stray, [...vocabulary.byWord.keys()]);
    const why = valuesFor(vocabulary, stray) ?? `${quoted(stray)} is not an attribute here.${hint}`;
    complain(spot, plainText(stray), why);
  }
  const unread = bullets.filter((bullet) => {
    const { label, value, line, isDetail } = bullet;
    const said = !isDetail && readLabelled(vocabulary, label, value);
    if (said) apply({ ...spot, line }, fields, said);
    const why = !said && !isDetail && !isFreeform && valuesFor(vocabulary, `${label}:`);
    if (why) keepInNotes(spot.draft, spot.place, bullet, why);
    return !said && !why;
  });
  for (const owner of [fields, fields.end]) {
    if (isJsonObject(owner) && isJsonObject(owner.hazard)) {
      owner.hazard = { ...hazardStatedIn(String(owner.hazard.text ?? '')), ...owner.hazard };
    }
  }
  return { fields, unread };
}

/** Why a bullet looks like an attempt at notation. Undefined for an item of an ordinary list. */
function doubtAbout(draft: Draft, { label, value }: Bullet, known: string[]): string | undefined {
  if (label.includes('\\')) return undefined;
  if (!label) {
    const [first = ''] = value.split(' ');
    if (!ENTRY_WORDS.includes(first)) return undefined;
    return `${quoted(value)} has no label and colon. Did you mean “${first}:”?`;
  }
  const hint = suggestWord(draft, label, known);
  if (!hint && !known.includes(wordKey(label)) && !/^[a-z]+( [a-z]+)?$/.test(label))
    return undefined;
  return `${quoted(`${label}:`)} is not something an outline has here.${hint}`;
}

export function keepUnread(draft: Draft, place: Place, bullets: Bullet[], known: string[]): void {
  for (const bullet of bullets) {
    // In a GM's own notes, only a near miss at one of our words was meant as notation.
    const isProse =
      place.section.isFreeform &&
      !(/^[a-z]+$/.test(bullet.label) && isMisspelt(bullet.label, known));
    const why = !isProse && doubtAbout(draft, bullet, known);
    if (why) keepInNotes(draft, place, bullet, why);
    else place.section.notes.push(bullet);
  }
}

/** The fields of a bullet such as a barrier or a key, with what is not understood kept as notes. */
export function readEntry(
  draft: Draft,
  place: Place,
  bullet: Bullet,
  vocabulary: Vocabulary,
  phrase: Phrase,
): Fields {
  const spot = { draft, place, line: bullet.line };
  const { fields, unread } = readFields(spot, vocabulary, phrase, bullet.children);
  keepUnread(draft, place, unread, [...vocabulary.byWord.keys()]);
  return fields;
}

export const UNMADE = 'Entries that could not be made';

/** Keeps a whole entry as notes, with the bullets under it. */
export function keepEntry(draft: Draft, place: Place, bullet: Bullet, why: string): void {
  keepInNotes(draft, place, bullet, why, UNMADE);
  for (const child of bullet.children) place.section.notes.push(child);
}
