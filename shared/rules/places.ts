import type { Glitch, Quality, Stat } from '../model/fields';
import type { AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { isReal } from '../model/real-world';
import { risingDifficulties } from './bypass';
import { frameLocks } from './frame-locks';
import { numbersOfLocks, partOf, type LockNumbers } from './gates';
import { frameLevel, hindered } from './levels';
import { navigationDifficulty, peerDifficulty, touchDifficulty } from './sensing';

export const EXTERIOR_DAMAGE = 4;

/** A frame's own qualities, then its node's. Nothing passes down from a parent frame. An area has none. */
export function qualitiesOf(map: AtlasMap, frame: Frame): readonly Quality[] {
  const node = frame.node && map.nodes[frame.node];
  if (node?.real) return [];
  return node?.qualities.length ? [...frame.qualities, ...node.qualities] : frame.qualities;
}

/** A frame's own glitch, else its node's. */
export function glitchOf(map: AtlasMap, frame: Frame): Glitch | undefined {
  return frame.glitch ?? (frame.node && map.nodes[frame.node]?.glitch);
}

export interface GlitchNumbers {
  severity: Glitch['severity'];
  defense: Stat;
  difficulty: number;
}

export function glitchNumbers(glitch: Glitch, level: number): GlitchNumbers {
  return {
    severity: glitch.severity,
    defense: glitch.defense,
    difficulty: glitch.difficulty ?? level,
  };
}

/** What only the datasphere has. */
export interface DatasphereNumbers {
  /** From next door, before any lower barrier level is used instead. */
  touch: number;
  peer: number;
  navigate: number;
  /** Both the difficulty of calling a helper daemon and its level. */
  helperDaemon: number;
  /** The Intellect defense that ignores a quality for a round, where there is one. */
  ignoreQuality: number | undefined;
  /** The Intellect roll that gets back in from the exterior. */
  reenter: number;
}

export interface FrameNumbers {
  level: number;
  /** Absent for an area. */
  datasphere: DatasphereNumbers | undefined;
  notice: number | undefined;
  arrivalLock: LockNumbers | undefined;
  departureLock: LockNumbers | undefined;
  glitch: GlitchNumbers | undefined;
}

export function frameNumbers(map: AtlasMap, frame: Frame): FrameNumbers {
  const level = frameLevel(map, frame.id);
  const arrivalLock = numbersOfLocks(map, frameLocks(map, frame.id, 'arrival'));
  const glitch = glitchOf(map, frame);
  return {
    level,
    datasphere: isReal(map, frame.id)
      ? undefined
      : {
          touch: touchDifficulty(level, arrivalLock !== undefined),
          peer: peerDifficulty(level),
          navigate: navigationDifficulty(level),
          helperDaemon: level,
          ignoreQuality: qualitiesOf(map, frame).length > 0 ? level : undefined,
          reenter: level,
        },
    notice: frame.hidden ? level : undefined,
    arrivalLock,
    departureLock: numbersOfLocks(map, frameLocks(map, frame.id, 'departure')),
    glitch: glitch && glitchNumbers(glitch, level),
  };
}

export interface NodeNumbers {
  level: number;
  /** Absent for a real place. */
  navigate: number | undefined;
  lock: LockNumbers | undefined;
  glitch: GlitchNumbers | undefined;
}

export function nodeNumbers(map: AtlasMap, node: MapNode): NodeNumbers {
  const { level, lock, glitch } = node;
  return {
    level,
    navigate: node.real ? undefined : navigationDifficulty(level),
    lock: lock && numbersOfLocks(map, [partOf(node.id, lock, level)]),
    glitch: glitch && glitchNumbers(glitch, level),
  };
}

export interface AncientLayerNumbers {
  /** The Intellect task, each round, that holds a pseudo-frame together. */
  hold: number;
  /** One success at each, one try a round. */
  escape: number[];
  forceEscape: number;
}

export function ancientLayerNumbers(level: number, minutesSpent = 0): AncientLayerNumbers {
  return {
    hold: hindered(level, Math.floor(minutesSpent)),
    escape: risingDifficulties(level),
    forceEscape: hindered(level, 2),
  };
}
