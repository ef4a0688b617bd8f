import type { Attribute, Vocabulary } from '../attribute';
import { withoutMarkup } from '../names';
import { closingParenthesis, mask, splitAt, wordKey } from '../../text/escapes';

/** An attribute as it was typed. Text and names still have their backslashes. */
export interface Said {
  attribute: Attribute;
  value: unknown;
}

/** A name and the attributes in its closing parenthesis. */
export interface Phrase {
  name: string;
  said: Said[];
  /** Parts of the parenthesis that are no attribute. */
  strays: string[];
}

/** A number may be followed by its target number or by “points”. */
const NUMBER = /^([-+]?\d{1,12})(?: ?\( ?\d{1,3} ?\)| points?)?\.?$/i;
/** `1.5` or `150%`. */
const SCALE = /^(\d{1,3}(?:\.\d{1,20})?|\.\d{1,20}) ?(%)?$/;

function valueFor(attribute: Attribute, value: string, hasColon: boolean): unknown {
  if (attribute.drawing && !hasColon) return undefined;
  switch (attribute.takes) {
    case 'nothing':
      return undefined;
    case 'number': {
      const digits = NUMBER.exec(value)?.[1];
      return digits === undefined ? undefined : Number(digits);
    }
    case 'scale': {
      const [, digits, percent] = SCALE.exec(value) ?? [];
      const scale = Number(digits) / (percent ? 100 : 1);
      return scale >= attribute.min && scale <= attribute.max ? scale : undefined;
    }
    case 'emblem':
      return value || undefined;
    case 'choice':
      return attribute.choices.find((each) => wordKey(each) === wordKey(value));
    case 'dice':
      return hasColon || /^\d{0,3}d\d/i.test(value) ? value : undefined;
    default:
      return hasColon ? value : undefined;
  }
}

export function readLabelled(
  { byWord }: Vocabulary,
  label: string,
  value: string,
  hasColon = true,
): Said | undefined {
  for (const attribute of byWord.get(wordKey(label)) ?? []) {
    const read = valueFor(attribute, value.trim(), hasColon);
    if (read !== undefined) return { attribute, value: read };
  }
  return undefined;
}

function readAttribute(vocabulary: Vocabulary, part: string): Said | undefined {
  if (part.startsWith('\\')) return undefined;
  const colon = mask(part).indexOf(':');
  if (colon >= 0) return readLabelled(vocabulary, part.slice(0, colon), part.slice(colon + 1));

  for (const attribute of vocabulary.byWord.get(wordKey(part.replace(/\.$/, ''))) ?? []) {
    if (attribute.takes === 'nothing') return { attribute, value: attribute.value };
  }
  const digit = part.search(/(?<= )[-+]\d|\d/);
  if (digit > 0) {
    return readLabelled(
      vocabulary,
      part.slice(0, digit).replace('=', ''),
      part.slice(digit),
      false,
    );
  }
  const [, amount, word] = /^(\d{1,12}) ?(\D+)$/.exec(part) ?? [];
  return amount && word ? readLabelled(vocabulary, word, amount, false) : undefined;
}

export function readPhrase(vocabulary: Vocabulary, raw: string): Phrase {
  const whole: Phrase = { name: raw, said: [], strays: [] };
  const parenthesis = closingParenthesis(raw);
  if (!parenthesis) return whole;

  const phrase: Phrase = { name: parenthesis.before, said: [], strays: [] };
  for (const [index, piece] of splitAt(parenthesis.inside, ',;').entries()) {
    const part = piece.slice(index ? 1 : 0).trim();
    if (part === '') continue;
    const said = readAttribute(vocabulary, part);
    const last = phrase.said.at(-1);
    if (said) phrase.said.push(said);
    else if (last && ['text', 'name'].includes(last.attribute.takes)) {
      last.value = `${String(last.value)}${piece}`;
    } else phrase.strays.push(part);
  }
  return phrase.said.length > 0 ? phrase : whole;
}

/** The same for a heading, whose name loses its markup. */
export function readHeading(vocabulary: Vocabulary, raw: string): Phrase {
  const phrase = readPhrase(vocabulary, /\)[*_]+$/.test(raw) ? withoutMarkup(raw) : raw);
  return { ...phrase, name: withoutMarkup(phrase.name) };
}

/** Takes the `x2` off `Gate wasp x2`. */
export function withHeadCount(vocabulary: Vocabulary, phrase: Phrase): Phrase {
  const found = /(?: x|×) ?(\d{1,9})$/i.exec(mask(phrase.name));
  const count = found?.[1] && readLabelled(vocabulary, 'x', found[1]);
  if (!found || !count) return phrase;
  const name = phrase.name.slice(0, found.index).trim();
  return { ...phrase, name, said: [count, ...phrase.said] };
}
