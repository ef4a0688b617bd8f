import { damageIn } from '../../rules/stated-damage';
import { FORMULA, nameAndNotes } from './labelled';
import { looksLikeName } from './parts';
import { levelFrom, type Creature, type StatBlock } from './stat-block';

/** `Gate wasp (3): level 4…`, `Old wasp: as gate wasp, but…`, or a bare `level 2; health 8`. */
const ONE_LINER =
  /^(?:[-*•] )?(?:([^:;\n]{1,60}?)(?::\*{0,2}|,| [–—-]) )?(?<!\bas )(?=level (?:\d|var)|(?<=:\*{0,2} )as )/i;
const NUMBER_CLAUSE = /^(level|health|armou?r|damage):? (\d{1,6})(?: ?\(\d{1,2}\))?\.?$/i;

export function isNamedOneLiner(text: string): boolean {
  const [, name = ''] = ONE_LINER.exec(text) ?? [];
  return looksLikeName(name);
}

function readOneLiner(text: string): Creature {
  const [start = '', title = ''] = ONE_LINER.exec(text) ?? [];
  const body = text.slice(start.length);
  const [, name = '', bracket = '', times] =
    /^(.*?)(?: ?\(([^()]*\d[^()]*)\)| [x×](\d+))?$/.exec(title.replaceAll('*', '').trim()) ?? [];
  const heads = times ?? bracket;
  const count = /^[1-9]\d{0,5}$/.test(heads) ? { count: Number(heads) } : { countText: heads };
  const creature: Creature = {
    name,
    ...count,
    ...levelFrom(/(?<!\bas )\blevel (\d+)/i.exec(body)?.[1]),
  };
  const numbers = {
    health: /\bhealth:? (\d{1,6})\b/i.exec(body)?.[1],
    armor: /\barmou?r:? (\d{1,6})\b/i.exec(body)?.[1],
    damage: damageIn(body),
  };
  for (const field of ['health', 'armor', 'damage'] as const) {
    if (numbers[field] !== undefined) creature[field] = Number(numbers[field]);
  }
  // Only a clause that its field says in full is left out of the notes.
  const said = body.split(/(?=;|, [a-z]{3})/i).filter((clause) => {
    const [, word = '', digits] = NUMBER_CLAUSE.exec(clause.replace(/^[;,]/, '').trim()) ?? [];
    return (
      !digits || Reflect.get(creature, word.toLowerCase().replace('ou', 'o')) !== Number(digits)
    );
  });
  return { ...creature, notes: said.join('').replace(/^[;,]/, '').trim() };
}

export function readOneLiners(lines: string[]): StatBlock[] {
  const texts: string[] = [];
  const above: string[] = [];
  for (const [index, line] of lines.entries()) {
    // A wrapped line may start with the “level 6” of “stealth as level 6”.
    if (ONE_LINER.test(line) && !/\bas$/.test(lines[index - 1] ?? '')) texts.push(line);
    else if (texts.length > 0) texts.push(`${texts.pop()} ${line}`);
    else above.push(line);
  }
  return texts.map((text, index) => {
    const fields = readOneLiner(text);
    if (index > 0 || above.length === 0) return { collection: 'occupants', fields };
    const head = fields.name ? { notes: above.join('\n') } : nameAndNotes(above.join('\n'));
    const notes = [head.notes, fields.notes].filter(Boolean).join('\n');
    return { collection: 'occupants', fields: { ...fields, ...head, notes } };
  });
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
