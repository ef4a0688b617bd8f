import { conduitCord, temporaryConduits } from './conduit-powers';
import { dataformObliterator, frameObliterator, recursiveDeletion } from './deletion';
import { enclosures } from './enclosures';
import { cozyFrame, frameNeedle, meldFrame } from './frame-powers';
import {
  barrierBreach,
  barrierSoother,
  frameLock,
  frameStrider,
  universalKey,
  universalLock,
} from './lock-powers';
import { collapseNode, framebreaker, nullStrider } from './menaces';
import type { Power } from './power';
import { clockInhibitor, loopTrap, qualitySuppressor, spikes } from './quality-powers';
import { restore } from './restoring';

export const POWER_GROUPS: Record<string, Power[]> = {
  Locks: [frameLock, universalLock, universalKey, barrierBreach, barrierSoother, frameStrider],
  Frames: [frameNeedle, meldFrame, cozyFrame, ...enclosures],
  Conduits: [conduitCord, ...temporaryConduits],
  Qualities: [qualitySuppressor, ...spikes, clockInhibitor, loopTrap],
  Deletion: [
    frameObliterator,
    dataformObliterator,
    recursiveDeletion,
    collapseNode,
    framebreaker,
    nullStrider,
    restore,
  ],
};

export const POWERS = Object.values(POWER_GROUPS).flat();

/** What an item or occupant can do to the map, known by its catalogue entry or else by its name. */
export function powerOf({
  catalogue,
  name,
}: {
  catalogue: string;
  name: string;
}): Power | undefined {
  const words = name.trim().toLowerCase();
  return POWERS.find((power) => power.id === catalogue || power.name.toLowerCase() === words);
}
