import { withoutMarkup } from '../../outline/names';
import { damageIn } from '../../rules/stated-damage';
import { paragraphs } from '../../text/spacing';
import { isNumberKind, labelOf } from './labels';
import { looksLikeName, nameAndNotes } from './names';
import { splitParts } from './parts';
import { FORMULA, levelFrom, type Creature, type StatBlock } from './stat-block';

/** `Gate wasp (3): level 4…`, `Old wasp: as gate wasp, but…`, or a bare `level 2; health 8`. */
const ONE_LINER =
  /^(?:[-*•] )?(?:([^:;\n]{1,60}?)(?::\*{0,2}|,| [–—-]) )?(?<!\bas )(?=level (?:\d|var)|(?<=:\*{0,2} )as )/i;
/** `Rain Pin (Level 4): Keeps…`, or `Gate wasp (level 4, health 9)`. */
const BRACKETED =
  /^(?:[-*•] )?([^:;.\n]{1,60}?) \((level (?:\d?d)?\d(?:[^()]|\([^()]{0,20}\)){0,300})\)[*_]{0,3}(?:[:.][*_]{0,3}| [–—-]|$) ?/i;
const NUMBER_WORDS = 'level|health|hp|armou?r|damage(?: inflicted)?';
const NUMBER_CLAUSE = new RegExp(
  `^(?:(${NUMBER_WORDS}):? (\\d{1,6})(?: ?\\(\\d{1,2}\\)| points?)?|(\\d{1,6}) (${NUMBER_WORDS}))\\.?$`,
  'i',
);
const OF_A_CREATURE = /\b(?:health|armou?r|hp|damage inflicted):? \d|\bas level\b/i;
/** A cypher's line tells what it does, often with no subject: “Keeps the wearer dry.” */
const OF_AN_ITEM = /\b(?:wearer|user|wielder|activated|cypher|artifact|depletion)\b/i;
const DOES = /^\p{Lu}\p{Ll}+[^\Wsu]s (?:an?|the|one|all|any|\d+) /u;

function splitOneLiner(text: string): { title: string; body: string; effect?: string } | undefined {
  const [bracketed, name = '', stats = ''] = BRACKETED.exec(text) ?? [];
  if (bracketed) {
    const effect = text.slice(bracketed.length);
    return { title: name, body: [stats, effect].filter(Boolean).join('; '), effect };
  }
  const [start, title = ''] = ONE_LINER.exec(text) ?? [];
  return start === undefined ? undefined : { title, body: text.slice(start.length) };
}

const plainTitle = (title: string): string => withoutMarkup(title).replaceAll('*', '').trim();

export function isNamedOneLiner(text: string): boolean {
  return looksLikeName(plainTitle(splitOneLiner(text)?.title ?? ''));
}

function numberAfter(label: string, body: string): string | undefined {
  const after = new RegExp(`(?<!\\bas |\\bof )\\b(?:${label}):? (\\d{1,6})\\b`, 'i');
  const before = new RegExp(`[;,] (\\d{1,6}) (?:${label})(?=[;,.]|$)`, 'i');
  return (after.exec(body) ?? before.exec(body))?.[1];
}

function creatureOf(title: string, body: string): Creature {
  const [, name = '', bracket = '', times] =
    /^(.*?)(?: ?\(([^()]*\d[^()]*)\)| [x×](\d+))?$/.exec(title) ?? [];
  const heads = times ?? bracket;
  const count = /^[1-9]\d{0,5}$/.test(heads) ? { count: Number(heads) } : { countText: heads };
  const creature: Creature = { name, ...count, ...levelFrom(numberAfter('level', body)) };
  const numbers = {
    health: numberAfter('health|hp', body),
    armor: numberAfter('armou?r', body),
    damage:
      numberAfter('damage(?: inflicted)?', body) ??
      damageIn(body) ??
      /\b(?:inflicts?|deals?) (\d{1,6}) points?\b/i.exec(body)?.[1],
  };
  for (const field of ['health', 'armor', 'damage'] as const) {
    if (numbers[field] !== undefined) creature[field] = Number(numbers[field]);
  }
  // Only a clause that its field says in full is left out of the text.
  const isInField = (clause: string): boolean => {
    const found = NUMBER_CLAUSE.exec(clause.replace(/^[;,]/, '').trim()) ?? [];
    const { kind } = labelOf(found[1] ?? found[4] ?? '');
    return isNumberKind(kind) && creature[kind] === Number(found[2] ?? found[3]);
  };
  const bare = (text: string): string => text.replace(/^[;,]|[;,] ?$/g, '').trim();
  const said = body
    .split(/(?=;|, (?:[a-z]{2}|\d{1,6} [a-z]))(?!, or )/i)
    .filter((clause) => !isInField(clause));
  const [unlabelled, ...parts] = splitParts(bare(said.join('')));
  const clauses = (unlabelled?.text ?? '').split(';').map(bare).filter(Boolean);
  const isModification = (clause: string): boolean => /\bas (?:a )?level \d/i.test(clause);
  const details = [
    { label: 'Modifications', text: clauses.filter(isModification).join('; ') },
    ...parts.map(({ label, text }) => ({ label, text: bare(text) })),
  ];
  const notes = clauses.filter((clause) => !isModification(clause)).join('; ');
  return { ...creature, notes, details: details.filter(({ text }) => text !== '') };
}

function readOneLiner(text: string): StatBlock {
  const { title = '', body = text, effect } = splitOneLiner(text) ?? {};
  const name = plainTitle(title);
  const formula = FORMULA.exec(body.replace(/^level /i, ''))?.[0] ?? '';
  const tellsOfItem =
    effect && !OF_A_CREATURE.test(body) && (OF_AN_ITEM.test(body) || DOES.test(effect));
  if (!/d/i.test(formula) && !(formula && tellsOfItem))
    return { collection: 'occupants', fields: creatureOf(name, body) };
  const rest = body.slice(`level ${formula}`.length).replace(/^[;,.:]? ?/, '');
  const [, does = rest, depletion = ''] = /^(.*)\bdepletion:? (.{1,200})$/i.exec(rest) ?? [];
  const details = does.trim() ? [{ label: 'Effect', text: does.trim() }] : [];
  const kind = depletion ? 'artifact' : 'cypher';
  return { collection: 'items', fields: { name, kind, levelFormula: formula, depletion, details } };
}

export function readOneLiners(lines: string[]): StatBlock[] {
  const texts: string[] = [];
  const above: string[] = [];
  for (const [index, line] of lines.entries()) {
    // A wrapped line may start with the “level 6” of “stealth as level 6”.
    if (splitOneLiner(line) && !/\bas$/.test(lines[index - 1] ?? '')) texts.push(line);
    else if (texts.length > 0) texts.push(`${texts.pop()} ${line}`);
    else above.push(line);
  }
  const blocks = texts.map(readOneLiner);
  const [first] = blocks;
  if (first && above.length > 0) {
    const head = first.fields.name ? { notes: above.join('\n') } : nameAndNotes(above.join('\n'));
    Object.assign(first.fields, head, { notes: paragraphs([head.notes, first.fields.notes]) });
  }
  return blocks;
}

const DEPLETION = /^(?:\d.{0,60}\bin \d?d\d|automatic\b|[—–-]$)/i;

/** Artifacts as bare lines: a formula, the form, the effect and the depletion. */
export function readBareArtifacts(lines: string[]): StatBlock[] {
  const formulas = lines.flatMap((line, at) =>
    /d/i.test(line) && FORMULA.exec(line)?.[0] === line ? [at] : [],
  );
  const starts = formulas.map((at, index) => {
    const above = lines[at - 1] ?? '';
    return index === 0 ? 0 : looksLikeName(above) && !DEPLETION.test(above) ? at - 1 : at;
  });
  return formulas.map((at, index) => {
    const body = lines.slice(at + 1, starts[index + 1]);
    const depletion = DEPLETION.test(body.at(-1) ?? '') ? (body.pop() ?? '') : '';
    const form = body.length > 1 ? body.shift() : '';
    const details = [
      { label: 'Form', text: form ?? '' },
      { label: 'Effect', text: body.join('\n') },
    ];
    return {
      collection: 'items',
      fields: {
        ...nameAndNotes(lines.slice(starts[index], at).join('\n')),
        kind: depletion ? 'artifact' : 'cypher',
        levelFormula: lines[at] ?? '',
        depletion,
        details: details.filter(({ text }) => text !== ''),
      },
    };
  });
}
