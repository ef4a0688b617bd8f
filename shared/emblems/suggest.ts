import { deburr } from 'es-toolkit';
import { hashText } from '../dice/hash';
import { MEANINGS, type Meaning } from './words';

/** Each ending, and what it may have replaced. */
const PLURALS = [
  ['s', ''],
  ['es', ''],
  ['ies', 'y'],
  ['ves', 'f'],
] as const;

function meaningOf(word: string): Meaning | undefined {
  let meaning = MEANINGS.get(word);
  for (const [plural, singular] of PLURALS)
    if (word.endsWith(plural)) meaning ??= MEANINGS.get(word.slice(0, -plural.length) + singular);
  return meaning;
}

/** Without case, accents, numbers or the “’s” of an owner. */
export function wordsOf(name: string): string[] {
  const plain = /[^ -~’]/.test(name) ? deburr(name) : name;
  return plain.toLowerCase().match(/(?<![a-z]['’])[a-z]+/g) ?? [];
}

/** What a name's words mean, the most telling first, and among equals in their order. */
export function meaningsIn(words: readonly string[]): Meaning[] {
  const meanings: Meaning[] = [];
  for (let index = 0; index < words.length; index++) {
    const [word = '', next] = [words[index], words[index + 1]];
    const phrase = next === undefined ? undefined : meaningOf(`${word} ${next}`);
    if (phrase) index++;
    const meaning = phrase ?? meaningOf(word);
    if (meaning) meanings.push(meaning);
  }
  return meanings.sort((a, b) => b.weight - a.weight);
}

/** The icon that a name brings to mind, if any. Two halls get different ones, where there is a choice. */
export function suggestedIcon(name: string): string | undefined {
  const [best] = meaningsIn(wordsOf(name));
  return best?.icons[hashText(name.toLowerCase()) % best.icons.length];
}
