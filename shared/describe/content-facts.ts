import type { Item, Key, Occupant } from '../model/contents';
import type { AtlasMap } from '../model/map';
import { occupantNumbers } from '../rules/contents';
import { keyNumbers } from '../rules/keys';
import { glitchNumbers } from '../rules/places';
import { quotedList } from '../rules/wording';
import { glitchFacts, levelFact, type Fact } from './fact';

export function occupantFacts(map: AtlasMap, occupant: Occupant): Fact[] {
  const { level, health, damage, armor } = occupantNumbers(map, occupant);
  const why = (own: number | undefined, usual: string): string =>
    own === undefined ? usual : 'Set on this occupant.';
  return [
    levelFact(level, why(occupant.level, 'That of the place it is in.')),
    { label: 'Health', value: `${health}`, reason: why(occupant.health, 'Three times its level.') },
    { label: 'Damage', value: `${damage}`, reason: why(occupant.damage, 'Equal to its level.') },
    {
      label: 'Armor',
      value: `${armor}`,
      reason: why(occupant.armor, 'None unless it is given.'),
      minor: armor === 0,
    },
    ...glitchFacts(occupant.glitch && glitchNumbers(occupant.glitch, level)),
  ];
}

export function keyFacts(map: AtlasMap, key: Key): Fact[] {
  const { level, opens } = keyNumbers(map, key);
  const opening: Fact = {
    label: key.damaged ? 'Helps with' : 'Opens',
    value: quotedList(map, opens) || 'nothing yet',
    reason: key.damaged
      ? `Being damaged, it gives ${key.damaged.assets} assets on a bypass.`
      : 'The locks that name this key. Each takes one action and no roll.',
  };
  if (level === undefined) return [opening];
  const reason = key.level === undefined ? 'That of the lock it opens.' : 'Set on this key.';
  return [levelFact(level, reason), opening];
}

export function itemFacts({ level, levelFormula }: Item): Fact[] {
  if (level === undefined) return [];
  return [levelFact(level, levelFormula ? `From ${levelFormula}.` : 'Set on this item.')];
}
