import type { Detail } from '../../model/contents';
import { paragraphs } from '../../text/spacing';
import { leadingCapitals, looksLikeName, type Part } from './parts';
import { levelFrom, type Creature, type StatBlock, type Thing } from './stat-block';

const ITEM_PARTS = ['effect', 'form', 'usable', 'wearable', 'internal', 'depletion'];
export const FORMULA = /^(?:\d{0,2}d\d{1,3}(?: ?[+–−-] ?\d{1,2})?|\d{1,2})(?![\w–-])/i;

/** Takes `4 (12)` out of a text, where the second number is three times the first. */
function takeLevel(part: Part): string | undefined {
  for (const found of part.text.matchAll(/(?:level )?\b(\d{1,2}) ?\((\d{1,2})\)/gi)) {
    const isModification = part.text.slice(0, found.index).endsWith('as ');
    if (Number(found[1]) * 3 !== Number(found[2]) || Number(found[1]) > 10 || isModification)
      continue;
    const [before, after] = [
      part.text.slice(0, found.index),
      part.text.slice(found.index + found[0].length),
    ];
    part.text = `${before.trimEnd()}\n${after.trimStart()}`.trim();
    return found[1];
  }
  return undefined;
}

function titleCase(name: string): string {
  if (name !== name.toUpperCase()) return name;
  return name
    .toLowerCase()
    .replace(/(?<=^|[ -])(?!(?<= )(?:of|the|and)\b)\p{L}/gu, (first) => first.toUpperCase());
}

export function nameAndNotes(text: string): { name: string; notes: string } {
  const [first = ''] = text.split('\n', 1);
  const plain = first.replace(/^#{1,6} |^\*\*|\*\*$/g, '').trim();
  const next = text.slice(first.length).trim();
  // A short line that the next one goes on from is the start of a wrapped sentence.
  if (looksLikeName(plain) && !/^\p{Ll}/u.test(next))
    return { name: titleCase(plain), notes: next };
  const capitals = leadingCapitals(text) ?? '';
  return { name: titleCase(capitals), notes: text.slice(capitals.length).trim() };
}

function detailOf({ label, text }: Part): Detail[] {
  return text === '' ? [] : [{ label, text }];
}

function creatureOf(head: Part, parts: Part[]): Creature {
  const creature: Creature = {};
  // A book gives the level no label, and it may land anywhere in the text.
  for (const part of parts.some(({ kind }) => kind === 'level') ? [] : [head, ...parts]) {
    if (creature.level === undefined) Object.assign(creature, levelFrom(takeLevel(part)));
  }
  const details = parts.flatMap((part): Detail[] => {
    const { kind, text } = part;
    const isNumber = kind === 'level' || kind === 'health' || kind === 'damage' || kind === 'armor';
    const [stated, digits] = /^(\d{1,6})(?!\d|d\d)(?: ?\(\d{1,2}\)| points?)?\.?/i.exec(text) ?? [];
    if (!isNumber || !stated || kind in creature) return detailOf(part);
    if (kind === 'level' && Number(digits) > 10) return detailOf(part);
    creature[kind] = Number(digits);
    // A range or a remark stays beside the number taken from it.
    return stated === text ? [] : detailOf(part);
  });
  return { ...creature, ...nameAndNotes(head.text), details };
}

function itemOf(head: Part, parts: Part[]): Thing {
  const has = (kind: string): boolean => parts.some((part) => part.kind === kind);
  const kind = !has('depletion') ? 'cypher' : has('modification') ? 'vehicle' : 'artifact';
  const item: Thing = { kind, ...nameAndNotes(head.text) };
  const details = parts.flatMap((part): Detail[] => {
    const formula = part.kind === 'level' && FORMULA.exec(part.text)?.[0];
    if (formula) {
      item.levelFormula = formula;
      return formula === part.text ? [] : detailOf(part);
    }
    if (part.kind !== 'depletion' || item.depletion) return detailOf(part);
    const [first = '', ...rest] = part.text.split('\n');
    item.depletion = first;
    item.notes = paragraphs([item.notes, rest.join('\n')]);
    return [];
  });
  // The reference site puts an artifact's effect first, with no label.
  if (has('effect') || !item.notes) return { ...item, details };
  return { ...item, notes: '', details: [...details, { label: 'Effect', text: item.notes }] };
}

/** An entry whose parts have labels, such as `Motive:` or `Effect:`. */
export function readLabelled(entry: Part[]): StatBlock {
  const [head = { label: '', kind: '', text: '' }, ...parts] = entry.map((part) => ({
    ...part,
    text: part.text.trim(),
  }));
  const isCreature = parts.some(({ kind }) => kind === 'motive' || kind === 'health');
  const isItem = parts.some(
    ({ kind, text }) => ITEM_PARTS.includes(kind) || (kind === 'level' && /^\d?d\d/i.test(text)),
  );
  return isItem && !isCreature
    ? { collection: 'items', fields: itemOf(head, parts) }
    : { collection: 'occupants', fields: creatureOf(head, parts) };
}
