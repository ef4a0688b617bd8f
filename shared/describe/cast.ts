import { uniq } from 'es-toolkit';
import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import type { Occupant } from '../model/contents';
import type { OccupantId, PlaceId } from '../model/ids';
import { framesOf, nodesInOrder, occupantsIn } from '../model/lookup';
import { nameOf, type AtlasMap } from '../model/map';
import type { MapNode } from '../model/places';
import { TRAIT_LABELS, traitOf, TRAITS, type Trait } from '../model/traits';
import { occupantNumbers } from '../rules/contents';
import { writeCount } from '../rules/wording';
import { nameKey } from '../text/escapes';
import { replaceLinks, wordsOfLink } from '../text/link-marks';
import { kindInWords } from './content-facts';
import type { FactGroup, Phrase } from './fact';
import { detail, listed, stated } from './stating';

/** One place where a member of the cast is met. */
export interface Appearance {
  /** Undefined for a voice that is only named, as the ruler of a node. */
  occupant: OccupantId | undefined;
  /** Undefined is off the map. */
  place: PlaceId | undefined;
  /** `Archive / Toll House ×2` */
  where: Phrase;
}

/** All who share a name. Where they differ in a trait, it holds what each says, a line apiece. */
export interface CastMember extends Record<Trait, string> {
  name: string;
  kind: Occupant['kind'];
  /** Lowest first. None for a voice that is only named. */
  levels: number[];
  appearances: Appearance[];
}

interface Part {
  name: string;
  occupant?: Occupant;
  appearance: Appearance;
}

function placePhrase(map: AtlasMap, { frame, node }: Pick<Occupant, 'frame' | 'node'>): Phrase {
  const place = frame ?? node;
  const outer = frame && map.frames[frame]?.node;
  if (!place) return ['off the map'];
  return [{ place, name: (outer ? `${nameOf(map, outer)} / ` : '') + nameOf(map, place) }];
}

function partsIn(map: AtlasMap, place: PlaceId | undefined): Part[] {
  return occupantsIn(map, place).map((occupant) => {
    const many = writeCount(occupant);
    const where = [...placePhrase(map, occupant), ...(many ? [` ×${many}`] : [])];
    const { id, name } = occupant;
    return { name, occupant, appearance: { occupant: id, place, where } };
  });
}

function rulerOf(map: AtlasMap, { id, voice }: MapNode): Part[] {
  const name = replaceLinks(voice, wordsOfLink).trim();
  const where = ['rules ', ...placePhrase(map, { node: id })];
  return name ? [{ name, appearance: { occupant: undefined, place: id, where } }] : [];
}

function memberOf(map: AtlasMap, parts: readonly Part[]): CastMember {
  const occupants = parts.flatMap(({ occupant }) => occupant ?? []);
  const [first] = occupants;
  const told = (trait: Trait): string =>
    uniq(occupants.flatMap((each) => traitOf(each, trait).trim() || [])).join('\n');
  return {
    name: first ? nameOf(map, first.id) : (parts[0]?.name ?? ''),
    kind: first?.kind ?? 'voice',
    levels: uniq(occupants.map((each) => occupantNumbers(map, each).level)).sort((a, b) => a - b),
    look: told('look'),
    motive: told('motive'),
    knows: told('knows'),
    appearances: parts.map(({ appearance }) => appearance),
  };
}

/** Every NPC, voice and creature, in the order that the adventure first tells of them. For the GM only. */
export const castOf = memoise((map: AtlasMap): readonly CastMember[] => {
  const inFrames = (node: MapNode | undefined): Part[] =>
    framesOf(map, node?.id).flatMap(({ id }) => partsIn(map, id));
  const parts = [
    ...nodesInOrder(map).flatMap((node) => [
      ...partsIn(map, node.id),
      ...rulerOf(map, node),
      ...inFrames(node),
    ]),
    ...inFrames(undefined),
    ...partsIn(map, undefined),
  ];
  // Those with no name are not known to be alike.
  const byName = groupBy(parts, (part) => [nameKey(part.name) || part]);
  return [...byName.values()].map((alike) => memberOf(map, alike));
});

/** `NPC` and `level 3`. */
export function marksOfMember({ kind, levels }: CastMember): string[] {
  const range = uniq([levels[0], levels.at(-1)]).join('–');
  return [kindInWords(kind), ...(levels.length > 0 ? [`level ${range}`] : [])];
}

export function describeMember(member: CastMember): FactGroup {
  const places = member.appearances.map(({ where }) => where);
  return {
    title: member.name,
    facts: [
      ...marksOfMember(member).flatMap((mark) => stated('mark', '', mark)),
      ...TRAITS.flatMap((trait) => stated('prose', TRAIT_LABELS[trait], member[trait])),
      ...detail('Found', listed(places, '; ')),
    ],
  };
}
