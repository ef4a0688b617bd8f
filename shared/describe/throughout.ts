import { uniq } from 'es-toolkit';
import { groupBy } from '../base/group-by';
import { isA, isIdOf } from '../model/ids';
import { placesJoinedBy } from '../model/links';
import { findElement, type AtlasMap } from '../model/map';
import type { MapNode } from '../model/places';
import { levelOfPlace } from '../rules/levels';
import { joined } from '../text/wording';
import type { Subject } from '../views/subject';
import type { PlaceDescription } from './describe-place';
import { factsAbout, keeping, type Description, type Fact } from './fact';
import { stated } from './stating';

/** What holds all through a node unless an entry says otherwise. */
export interface Throughout {
  facts: Fact[];
  /** A place or an exit, less what those facts give. */
  without(told: Description): Description;
}

/** Each kind of ordinary exit, as a clause names it. */
const KINDS: Record<string, string> = {
  open: 'if open',
  closed: 'if closed',
  wall: 'at a wall',
  conduit: 'along a conduit',
};
const IGNORING = 'Ignore a quality';
const USUAL_NUMBERS = ['Pass', 'Touch', 'Peer'];

function kindOf(map: AtlasMap, { id, facts }: Description): string | undefined {
  if (isA(id && findElement(map, id), 'conduits')) return 'conduit';
  return factsAbout(facts, 'mark').find(({ value }) => Object.hasOwn(KINDS, value))?.value;
}

/** It has no lock, and no level but the node's bears on it. */
function isOrdinary(map: AtlasMap, node: MapNode, { id, facts }: Description): boolean {
  const link = id && findElement(map, id);
  if (!isA(link, 'barriers', 'conduits') || factsAbout(facts, 'lock').length > 0) return false;
  if (facts.some(({ label, routine }) => label === 'Level' && !routine)) return false;
  const levels = placesJoinedBy(link).map((place) => (place ? levelOfPlace(map, place) : NaN));
  return isA(link, 'conduits')
    ? Math.max(...levels) === node.level
    : levels.every((level) => level === node.level);
}

/** The numbers that the ordinary ones among a node's `frames` and their exits share. */
export function throughoutOf(
  { map, forGm }: Subject,
  node: MapNode | undefined,
  frames: readonly PlaceDescription[],
): Throughout {
  if (!node || !forGm) return { facts: [], without: (told) => told };
  const numbers = frames
    .flatMap(({ exits }) => exits)
    .filter((exit) => isOrdinary(map, node, exit))
    .flatMap((exit) => {
      const kind = kindOf(map, exit);
      // What is seen through needs no roll, and says so itself.
      return factsAbout(exit.facts, 'number').flatMap(({ label, value }) =>
        kind && USUAL_NUMBERS.includes(label) && (/^\d/.test(value) || kind === 'wall')
          ? { kind, label, value }
          : [],
      );
    });
  const usual = new Map(numbers.toReversed().map((each) => [`${each.label} ${each.kind}`, each]));
  const facts = USUAL_NUMBERS.flatMap((label) => {
    const known = Object.keys(KINDS).flatMap((kind) => usual.get(`${label} ${kind}`) ?? []);
    const atBarriers = uniq(known.flatMap(({ kind, value }) => (kind === 'conduit' ? [] : value)));
    const isPlain = (kind: string): boolean =>
      kind !== 'conduit' && label !== 'Pass' && atBarriers.length === 1;
    const clauses = [...groupBy(known, ({ value }) => [value])].map(([value, alike]) =>
      alike.some(({ kind }) => isPlain(kind))
        ? value
        : `${value} ${joined(
            alike.map(({ kind }) => KINDS[kind] ?? ''),
            'or',
          )}`,
    );
    return stated('number', label, clauses.join(', '));
  });
  const [ignoring] = frames
    .filter(
      ({ own }) => own.id && isIdOf('frames', own.id) && levelOfPlace(map, own.id) === node.level,
    )
    .flatMap(({ own }) => own.facts.filter(({ label }) => label === IGNORING));
  const isSaid = ({ topic, label, value }: Fact, told: Description): boolean =>
    label === IGNORING
      ? !!ignoring && (value === ignoring.value || told.id === node.id)
      : topic === 'number' && usual.get(`${label} ${kindOf(map, told)}`)?.value === value;
  return {
    facts: [...facts, ...(ignoring ? [ignoring] : [])],
    without: (told) => keeping(told, (fact) => !isSaid(fact, told)),
  };
}
