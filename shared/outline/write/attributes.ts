import type { ElementId } from '../../model/ids';
import type { Hazard } from '../../model/locks';
import { hazardStatedIn } from '../../rules/stated-damage';
import { PRESENT, fieldAt, type Attribute, type Fields, type Vocabulary } from '../attribute';
import { escapeCommas, escapeLine, escapeValue, linesOf } from './escape';

export interface Line {
  text: string;
  /** The element that reading this line makes. */
  makes?: ElementId;
}

export interface Entry {
  /** `- barrier:` or `###`. */
  start: string;
  /** Already escaped. */
  name: string;
  vocabulary: Vocabulary;
  fields: object;
  /** What reading would fill in for this entry, where that is not the attribute's usual value. */
  usual?: Fields;
  makes?: ElementId;
}

/** Stands in `usual` for a field that must be written whatever it holds. */
export const ALWAYS = Symbol('always');

/** The numbers that a hazard's own words already state. */
export function usualHazard(hazard: Hazard | undefined): Fields {
  return { hazard: hazard && { ...hazardStatedIn(hazard.text), text: undefined } };
}

function spell(attribute: Attribute, value: unknown, label: (id: string) => string): string {
  const { word } = attribute;
  switch (attribute.takes) {
    case 'nothing':
      return attribute.value === value || attribute.value === PRESENT ? word : '';
    case 'number':
      return word === 'x' ? `x${String(value)}` : `${word} ${String(value)}`;
    case 'name':
      return `${word}: ${escapeCommas(label(String(value)))}`;
    default: {
      const text = escapeCommas(escapeValue(String(value)));
      return text || ('always' in attribute && attribute.always) ? `${word}: ${text}`.trim() : '';
    }
  }
}

/** A heading or bullet with its closing parenthesis, and the bullets that go under it. */
export function writeEntry(entry: Entry, label: (id: string) => string): Line[] {
  const indent = entry.start.startsWith('-') ? '  ' : '';
  const inside: string[] = [];
  const under: Line[] = [];
  for (const attribute of entry.vocabulary.attributes) {
    const held = fieldAt(entry.fields, attribute.path);
    const usual = fieldAt(entry.usual, attribute.path) ?? attribute.usual;
    if (held === undefined || held === usual) continue;
    for (const value of Array.isArray(held) ? new Set<unknown>(held) : [held]) {
      const isOwnLine = entry.start === '#' || (attribute.takes === 'text' && attribute.ownLine);
      if (!isOwnLine) inside.push(spell(attribute, value, label));
      else if (String(value).trim() !== '') {
        for (const line of attribute.many ? [String(value)] : linesOf(String(value).trim())) {
          under.push({ text: `${indent}- ${attribute.word}: ${escapeLine(line)}`.trimEnd() });
        }
      }
    }
  }
  const said = inside.filter(Boolean).join(', ') || (indent && !entry.name ? 'unnamed' : '');
  const text = [entry.start, entry.name, said && `(${said})`].filter(Boolean).join(' ');
  return [{ text, makes: entry.makes }, ...under];
}
