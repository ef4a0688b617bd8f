/** A labelled part of pasted text. What comes before any label has an empty one. */
export interface Part {
  /** As it was written, such as `Environment (datasphere)`. */
  label: string;
  /** The same for all its synonyms: `environment`. */
  kind: string;
  text: string;
}

const LABELS = [
  ...['Level', 'Motives?', 'Environment', 'Health', 'Damage(?: [Ii]nflicted)?', 'Armou?r'],
  ...['Movement', 'Modifications?', '(?:Datasphere )?Combat', 'Interactions?', 'Uses?', 'Loot'],
  ...[
    '(?:GM )?[Ii]ntrusions?',
    'Source [Bb]ook',
    'Dataform',
    'Looks?',
    'Appearance',
    'Knows',
    'Knowledge',
  ],
  ...['Usable', 'Wearable', 'Internal', 'Form', 'Effect', 'Depletion'],
].join('|');
const LABEL = `\\*{0,2}(${LABELS})( ?\\([^()\\n]{1,50}\\))?\\*{0,2} ?:\\*{0,2}`;
// In running text only a capital makes a label; at the start of a line any case does.
const ANY_CASE = new RegExp(`(^(?:[-*+•–] ?)?|(?<= ))${LABEL}`, 'gim');

function kindOf(word: string): string {
  return word
    .toLowerCase()
    .replace(/ inflicted$|^gm |s$/g, '')
    .replace('armour', 'armor');
}

export function splitParts(text: string): Part[] {
  const parts: Part[] = [];
  let last: Part = { label: '', kind: '', text: '' };
  let start = 0;
  for (const found of text.matchAll(ANY_CASE)) {
    const [whole, , word = '', scope = ''] = found;
    const startsLine = found.index === 0 || text[found.index - 1] === '\n';
    if (!startsLine && !/^[A-Z]/.test(word)) continue;
    parts.push({ ...last, text: text.slice(start, found.index) });
    last = { label: word + scope, kind: kindOf(word), text: '' };
    start = found.index + whole.length;
  }
  return [...parts, { ...last, text: text.slice(start) }];
}

/** A name in capitals, alone on its line or followed by a level or a sentence. */
const CAPITALS =
  /(?<=^|\n|[.!?)\d] |^ )(?!(?:GM|N?PCs?|TN|XP)\b)\p{Lu}[\p{Lu}'’-]{1,30}(?:,? [\p{Lu}'’-]{2,30}){0,7}(?<=\p{Lu}{3})(?= ?$| ?\n| \d| \p{Lu})/gu;

export function looksLikeName(line: string): boolean {
  return /^[^\d\s][^:]{0,59}$/.test(line) && !/[.!?,;]$/.test(line) && line.split(' ').length <= 7;
}

export function leadingCapitals(text: string): string | undefined {
  const [found] = text.slice(0, 400).matchAll(CAPITALS);
  return found?.index === 0 ? found[0] : undefined;
}

/** Takes off the end of a part what belongs to the next entry: its name, and all after that. */
function takeNextHead(part: Part): string {
  let start = [...part.text.matchAll(CAPITALS)].findLast(
    ({ index }) => part.text.slice(0, index).trim() !== '',
  )?.index;
  if (start === undefined) {
    const lines = part.text.trimEnd().split('\n');
    const withLevel = lines.findLastIndex((line) => /(^| )\d{1,2} ?\(\d{1,2}\)$/.test(line));
    const isLevelAlone = /^\d/.test(lines[withLevel] ?? '');
    const at = withLevel > 0 ? withLevel - Number(isLevelAlone) : lines.length - 1;
    const isHead = withLevel > 0 || looksLikeName(lines[at] ?? '');
    if (!isHead || lines.slice(0, at).join('').trim() === '') return '';
    start = lines.slice(0, at).join('\n').length;
  }
  const head = part.text.slice(start);
  part.text = part.text.slice(0, start);
  return head;
}

function heading(text: string): Part[] {
  return [{ label: '', kind: '', text }];
}

/** Gathers the parts into entries, each of which starts with its unlabelled text. */
export function splitEntries(parts: Part[]): Part[][] {
  const entries: Part[][] = [];
  let entry: Part[] = [];
  let kinds = new Set<string>();
  for (const part of parts) {
    const last = entry.at(-1);
    if (last?.kind === 'source book') {
      // This label is left empty, so the lines after it describe the next entry.
      const [own = '', ...next] = last.text.split('\n');
      last.text = own;
      entries.push(entry);
      [entry, kinds] = [heading(next.join('\n')), new Set()];
    } else if (last && kinds.has(part.kind) && ['level', 'motive', 'health'].includes(part.kind)) {
      entries.push(entry);
      [entry, kinds] = [heading(takeNextHead(last)), new Set()];
    } else if (last?.kind === 'intrusion' && entry.length === 2 && entry[0]?.text.trim() === '') {
      // A book's GM intrusion may float above the creature's name.
      entry[0].text = takeNextHead(last);
    }
    entry.push(part);
    kinds.add(part.kind);
  }
  return [...entries, entry];
}
