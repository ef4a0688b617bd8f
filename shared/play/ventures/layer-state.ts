import { isIdOf, type PlaceId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import type { MapNode } from '../../model/places';
import { SECONDS } from '../../rules/durations';
import { ancientLayerNumbers } from '../../rules/places';
import { counted } from '../../text/wording';
import { secondsLived } from '../passing-time';
import { ours } from '../rulings';
import { frameAt, hasMark, marksOn, type Character, type PlayState } from '../state';

export const LAYER = {
  force: ours(
    'layer.force',
    'Added to the level to force an escape',
    ancientLayerNumbers(0).forceEscape,
    10,
  ),
  burn: ours('layer.burn', 'Highest d6 on which a failed forcing burns the exit', 3, 6),
  trap: ours('layer.trap', 'Trapped when nobody can ease holding below', 7, 30, 1),
};

export function layerAt(map: AtlasMap, place: PlaceId | undefined): MapNode | undefined {
  const id = place && isIdOf('nodes', place) ? place : frameAt(map, place)?.node;
  const node = id && map.nodes[id];
  return node?.ancientLayer && !node.real ? node : undefined;
}

export function secondsDown(state: PlayState, who: Character): number {
  const since = marksOn(state, who, 'descent')[0]?.since;
  return since === undefined ? 0 : Math.max(0, secondsLived(state, who) - since);
}

export function holdDifficulty(state: PlayState, who: Character, { level }: MapNode): number {
  return ancientLayerNumbers(level, secondsDown(state, who) / SECONDS.minute).hold;
}

export function isHolding(state: PlayState, who: Character): boolean {
  return hasMark(state, who, 'holding');
}

/** In a layer, and outside any pseudo-frame. */
export function isAdrift(state: PlayState, who: Character): boolean {
  return layerAt(state.map, who.place) !== undefined && !isHolding(state, who);
}

export function isTrapped(state: PlayState, who: Character): boolean {
  return hasMark(state, who, 'trapped');
}

/** Whether rolls can still get them out. */
export function hasExit(state: PlayState, who: Character): boolean {
  return !isTrapped(state, who) && !hasMark(state, who, 'exit-burnt');
}

/** The difficulties that a group has yet to beat. There is always one. */
export function stepsLeft(state: PlayState, group: readonly Character[], layer: MapNode): number[] {
  const marks = group.flatMap((who) => marksOn(state, who, 'escaping'));
  const made = Math.max(0, ...marks.map(({ level = 0 }) => level));
  const { escape } = ancientLayerNumbers(layer.level);
  return made < escape.length ? escape.slice(made) : [layer.level];
}

/** Where a group's way home starts: for one that can still escape a layer, where it went down. */
export function footingOf(state: PlayState, group: readonly Character[]): PlaceId | undefined {
  const [descent] = group.flatMap((who) =>
    hasExit(state, who) ? marksOn(state, who, 'descent') : [],
  );
  const from = descent?.about;
  return from && isIdOf('frames', from) && state.map.frames[from] ? from : group[0]?.place;
}

/** `3 successes to leave the layer` */
export function writeWayUp(state: PlayState, group: readonly Character[]): string | undefined {
  const layer = layerAt(state.map, group[0]?.place);
  if (!layer || !group.some((who) => hasExit(state, who))) return undefined;
  const { length } = stepsLeft(state, group, layer);
  return `${counted(length, 'success', 'successes')} to leave the layer`;
}
