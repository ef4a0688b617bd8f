import type { AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { namesIn } from '../field';
import { incursionOf, placeOf, realmOf, vajraHeld, type Incursion } from './fields';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface EntryPrice {
  /** Absent where the party cannot enter. */
  vajra: 1 | 2 | undefined;
  reason: string;
}

/** The last day on which a visit to the frame's counterpart is fresh, if one is on the date given. */
export function freshUntil(
  frame: Frame,
  { lunarMonth }: Incursion,
  on: string,
): string | undefined {
  const visits = placeOf(frame).visits.map(({ date }) => date);
  const latest = visits
    .filter((date) => date && date <= on)
    .sort()
    .at(-1);
  const until =
    latest && new Date(Date.parse(latest) + lunarMonth * DAY_MS).toISOString().slice(0, 10);
  return until && until >= on ? until : undefined;
}

/** The name of a player who holds the Realm's key, listed by the key's name or the Realm's. */
export function keyHolder(node: MapNode, { party }: Incursion): string | undefined {
  const { realm, realmKey } = realmOf(node);
  const wanted = [realm, realmKey].map((name) => name.trim().toLowerCase());
  const holder = party.find(({ realmKeys }) =>
    namesIn(realmKeys).some((key) => wanted.includes(key.toLowerCase())),
  );
  return holder && (holder.name || 'A player');
}

export function entryPrice(map: AtlasMap, frame: Frame, on = incursionOf(map).date): EntryPrice {
  const incursion = incursionOf(map);
  const node = frame.node && map.nodes[frame.node];
  if (node && realmOf(node).ring) return { vajra: 1, reason: 'the Ring' };
  const until = freshUntil(frame, incursion, on);
  if (until) return { vajra: 1, reason: `its counterpart is fresh until ${until}` };
  const holder = node && keyHolder(node, incursion);
  if (holder) return { vajra: 2, reason: `${holder} holds the Realm key` };
  const undated = !on && placeOf(frame).visits.length > 0;
  const visit = undated ? 'its visits count once the incursion has a date' : 'no fresh visit';
  return { vajra: undefined, reason: `no Realm key, and ${visit}` };
}

export function partyFee({ party, oneFee }: Incursion, price: number): number {
  return oneFee ? price : price * Math.max(1, party.length);
}

/** With no party listed, any price can be paid. */
function canPay({ party, oneFee }: Incursion, price: number): boolean {
  if (party.length === 0) return true;
  const purses = party.map(vajraHeld);
  return oneFee
    ? purses.reduce((sum, held) => sum + held) >= price
    : purses.every((held) => held >= price);
}

export function affordableEntries(map: AtlasMap): Frame[] {
  return Object.values(map.frames).filter((frame) => {
    const { vajra } = entryPrice(map, frame);
    return vajra !== undefined && canPay(incursionOf(map), vajra);
  });
}
