import type { Detail, Item, Key, Occupant } from '../../model/contents';
import type { Quality } from '../../model/fields';
import { itemsWith, keysWith } from '../../model/lookup';
import { nameOf } from '../../model/map';
import { occupantNumbers } from '../../rules/contents';
import { keyNumbers } from '../../rules/keys';
import { FALLBACK_LEVEL } from '../../rules/levels';
import { writeCount } from '../../rules/wording';
import { abridged, capitalised, counted, joined } from '../../text/wording';
import type { Run, Strip } from '../paper/typeset';
import {
  body,
  bold,
  marked,
  mention,
  rulesetStrips,
  sentences,
  tickBoxes,
  unbroken,
  type Column,
} from './column';
import { glitchStrips, roll } from './locks';
import { prose, textsOf } from './prose';

const MOST_TICK_BOXES = 12;
const MOST_LOCKS_NAMED = 4;

function nameRun({ map }: Column, thing: Key | Item | Occupant, many = ''): Run {
  return bold(`${nameOf(map, thing.id)}${many && `\u00a0×${many}`}  `);
}

function standing({ map }: Column, thing: Key | Item | Occupant): string {
  const carrier = 'carrier' in thing && thing.carrier;
  return sentences(
    carrier && `Carried by ${mention(map, carrier)}`,
    thing.hidden && 'Hidden',
    thing.rumoured && 'Only rumoured',
  );
}

function detailStrips(column: Column, details: Detail[]): Strip[] {
  return details.flatMap(({ label, text }) => prose(column, text, label));
}

/** With a level, each says how it is resisted. */
export function qualityStrips(
  column: Column,
  qualities: Quality[],
  level: number | undefined,
): Strip[] {
  return qualities.flatMap(
    ({ text, kind, damage, intermittent, lingers, unlessKey, condition }) => {
      const facts = sentences(
        capitalised(text || kind),
        damage !== undefined && !text.includes(`${damage} damage`) && `${damage} damage a round`,
        condition && `Only in: ${condition}`,
        intermittent && 'Intermittent',
        lingers && 'Lingers after leaving',
        unlessKey && `Spares whoever holds ${mention(column.map, unlessKey)}`,
        `Intellect ${level === undefined ? 'at the frame’s level' : roll(level)} ignores it for a round`,
      );
      return marked(column, 'quality', (inner) => body(inner, [bold('Quality  '), facts]));
    },
  );
}

/** What a key is, and what it opens. */
export function keyFacts({ map }: Column, key: Key): string {
  const { level, opens } = keyNumbers(map, key);
  const names = abridged(
    opens.map((id) => mention(map, id)),
    MOST_LOCKS_NAMED,
  );
  const traits = [
    key.master ? 'Master key' : 'Key',
    level !== undefined && `level\u00a0${level}`,
    key.kind !== 'dataform' && key.kind,
    key.use !== 'reusable' && key.use.replace('once-per-creature', 'once for each creature'),
    key.damaged &&
      `damaged (${counted(key.damaged.assets, 'asset')}${key.damaged.firesHazard ? ', fires the hazard' : ''})`,
  ];
  return sentences(traits.filter(Boolean).join(', '), names.length > 0 && `Opens ${joined(names)}`);
}

export function keyStrips(column: Column, key: Key): Strip[] {
  return marked(column, key.carrier ? 'carriedKey' : 'key', (inner) => [
    ...body(inner, [
      nameRun(column, key, writeCount({ count: key.copies })),
      keyFacts(column, key),
      standing(column, key),
    ]),
    ...textsOf(inner, key),
  ]);
}

export function itemStrips(column: Column, item: Item): Strip[] {
  const level =
    item.level === undefined
      ? item.levelFormula
      : `${item.level}${item.levelFormula && item.levelFormula !== `${item.level}` ? ` (${item.levelFormula})` : ''}`;
  const traits = [
    item.kind !== 'other' && item.kind,
    level && `level\u00a0${level}`,
    item.depletion && `depletion ${item.depletion}`,
  ];
  return marked(column, 'item', (inner) => [
    ...body(inner, [
      nameRun(column, item, writeCount(item)),
      sentences(capitalised(traits.filter(Boolean).join(', '))),
      standing(column, item),
    ]),
    ...textsOf(inner, item),
    ...detailStrips(inner, item.details),
    ...glitchStrips(inner, item.glitch, item.level ?? FALLBACK_LEVEL),
  ]);
}

function carriedStrips(column: Column, holder: Occupant['id']): Strip[] {
  return [
    ...keysWith(column.map, holder).flatMap((key) => keyStrips(column, key)),
    ...itemsWith(column.map, holder).flatMap((item) => itemStrips(column, item)),
  ];
}

const PRESENCES: Record<Occupant['presence'], string> = {
  inside: '',
  exterior: 'On the frame’s exterior',
  wandering: 'Wandering',
  spawned: 'Spawned',
  carried: 'Carried',
  instances: 'In many instances at once',
};

/** A stat line with a box for each of them, then all that it carries. */
export function occupantStrips(column: Column, occupant: Occupant): Strip[] {
  const { level, health, damage, armor } = occupantNumbers(column.map, occupant);
  const { kind, count, countText, presence, trigger } = occupant;
  const stats = [
    `Level ${roll(level)}`,
    `health ${health}`,
    armor > 0 && `Armor ${armor}`,
    `damage ${damage}`,
  ];
  const facts = sentences(
    stats.flatMap((stat) => (stat ? [unbroken(stat)] : [])).join(', '),
    kind !== 'creature' && (kind === 'npc' ? 'NPC' : capitalised(kind)),
    PRESENCES[presence],
    trigger && `When: ${trigger}`,
    standing(column, occupant),
  );
  const boxes = tickBoxes(column, count > 1 && count <= MOST_TICK_BOXES && !countText ? count : 0);
  const own = marked(column, 'creature', (inner) => [
    ...body(inner, [nameRun(column, occupant, writeCount(occupant)), facts, ...boxes]),
    ...textsOf(inner, occupant),
    ...detailStrips(inner, occupant.details),
    ...glitchStrips(inner, occupant.glitch, level),
    ...rulesetStrips(inner, occupant.id),
  ]);
  return [...own, ...carriedStrips(column, occupant.id)];
}
