import { conduitCord, temporaryConduits } from './conduit-powers';
import { frameObliterator, recursiveDeletion, restore } from './deletion';
import {
  cozyFrame,
  frameNeedle,
  meldFrame,
  qualitySuppressor,
  spikes,
  temporaryFrames,
} from './frame-powers';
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

export const POWER_GROUPS: Record<string, Power[]> = {
  Locks: [frameLock, universalLock, universalKey, barrierBreach, barrierSoother, frameStrider],
  Frames: [frameNeedle, meldFrame, cozyFrame, ...temporaryFrames],
  Conduits: [conduitCord, ...temporaryConduits],
  Qualities: [qualitySuppressor, ...spikes],
  Deletion: [frameObliterator, recursiveDeletion, collapseNode, framebreaker, nullStrider, restore],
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
