import type { Quality } from '../model/fields';
import { nameOf, type AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { rollAt } from '../rules/levels';
import { askDifficulty, NAVIGATION_SUCCESSES } from '../rules/sensing';
import type { Fact } from './fact';
import { clauses, numberFact, stated } from './stating';

// What nodes and frames both have.

export const SELDOM = { minor: true, routine: true } as const;

export function seekingFacts(level: number, navigate: number, minor: boolean): Fact[] {
  return [
    numberFact(
      'Navigate here',
      `${NAVIGATION_SUCCESSES} successes at ${rollAt(navigate)}`,
      'Intellect rolls at the level of the place sought, one in each new node. Each failure in a row hinders the next roll a step more.',
      { ruling: 'ruling', minor, routine: true },
    ),
    numberFact(
      'Ask about it',
      rollAt(askDifficulty(level)),
      'A question to the datasphere is as hard as its subject’s level. By a ruling, a roll within 2 of the target gets part of the answer.',
      SELDOM,
    ),
  ];
}

export function qualityFacts(
  map: AtlasMap,
  qualities: readonly Quality[],
  routine = false,
): Fact[] {
  return qualities.flatMap(
    ({ text, kind, damage, intermittent, lingers, unlessKey, condition }) => {
      const value = clauses(
        text,
        (text ? kind !== 'other' && !text.toLowerCase().includes(kind) : true) && `kind: ${kind}`,
        damage !== undefined && !text.includes(`${damage} damage`) && `${damage} damage a round`,
        condition && `only in: ${condition}`,
        intermittent && 'intermittent',
        lingers && 'lingers after leaving',
        unlessKey && `spares whoever holds ${nameOf(map, unlessKey)}`,
      );
      return stated('quality', 'Quality', value, { routine });
    },
  );
}

/** The real world has no qualities, but what the GM wrote as one is still told. */
export function realFeatureFacts(map: AtlasMap, { qualities }: Frame | MapNode): Fact[] {
  return qualityFacts(map, qualities).flatMap(({ value }) => stated('prose', 'Feature', value));
}

export function lookFacts(map: AtlasMap, { looks }: Frame | MapNode): Fact[] {
  return looks.flatMap(({ plane, name, scenery }) =>
    stated('prose', `In ${nameOf(map, plane)}`, clauses(name, scenery)),
  );
}
