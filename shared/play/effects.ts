import type { FrameId, PlaceId } from '../model/ids';
import type { EffectSpec } from '../model/play/effects';
import { findElement, type AtlasMap } from '../model/map';
import { timeFactorAt, timeFactorIn } from '../rules/frame-time';
import { refugesFrom } from './adjacency';
import { applyChange } from './changes/apply-change';
import { frameAt, type Effect, type PlayState } from './state';

/** Whoever stood in a frame that is no more ends up in the nearest one left. */
function showMap(state: PlayState, map: AtlasMap): void {
  const before = state.map;
  state.map = map;
  for (const character of state.party.values()) {
    if (!character.place || findElement(map, character.place)) continue;
    const frame = frameAt(before, character.place);
    const [place] = frame ? refugesFrom(before, frame.id, (id) => !map.frames[id]) : [];
    state.party.set(character.id, { ...character, place });
    if (place) state.discovered.add(place);
  }
}

function rebuildMap(state: PlayState): void {
  let map = state.prepared;
  for (const { changes } of state.effects.values()) {
    for (const change of changes) map = applyChange(map, change).map;
  }
  showMap(state, map);
}

export function endEffects(state: PlayState, isOver: (effect: Effect) => boolean): void {
  let mapChanges = false;
  for (const effect of state.effects.values()) {
    if (!isOver(effect)) continue;
    state.effects.delete(effect.id);
    mapChanges ||= effect.changes.length > 0;
  }
  if (mapChanges) rebuildMap(state);
}

/** The seconds, as they pass at a place, until an effect on its clock runs out. */
export function untilClockChanges(
  { map, effects, clock }: PlayState,
  at: PlaceId | undefined,
): number {
  const ends = [...effects.values()]
    .filter(({ changes }) =>
      changes.some((one) => 'quality' in one && one.frame === at && timeFactorIn(one.quality.text)),
    )
    .map(({ until = Infinity }) => until - clock);
  return Math.max(1, Math.ceil(Math.min(...ends) / timeFactorAt(map, at)));
}

/** What a recursive deletion did is taken back by Undo alone. */
export function isForever({ changes }: Pick<EffectSpec, 'changes'>): boolean {
  return changes.some((change) => 'forever' in change && change.forever);
}

/** Says whether all its changes could be made. */
export function beginEffect(state: PlayState, spec: EffectSpec): boolean {
  let { map } = state;
  const changes = spec.changes.filter((change) => {
    const outcome = applyChange(map, change);
    const hadSubject = !['delete', 'remove'].includes(change.kind) || outcome.map !== map;
    map = outcome.map;
    return !outcome.refused && hadSubject;
  });
  if (changes.length > 0 || spec.changes.length === 0) {
    const from = state.clock + spec.after;
    const until = spec.lasts === undefined ? undefined : from + spec.lasts;
    state.effects.set(spec.id, { ...spec, changes, from, until });
    showMap(state, map);
  }
  return changes.length === spec.changes.length;
}

export function restoreFrames(state: PlayState, frames: readonly FrameId[]): void {
  const restored = new Set(frames);
  for (const effect of state.effects.values()) {
    const changes = effect.changes.flatMap((change) => {
      if (change.kind !== 'delete' || !change.frames.some((id) => restored.has(id))) return change;
      const left = change.frames.filter((id) => !restored.has(id));
      return left.length > 0 ? { ...change, frames: left } : [];
    });
    if (effect.changes.length > 0 && changes.length === 0) state.effects.delete(effect.id);
    else state.effects.set(effect.id, { ...effect, changes });
  }
  rebuildMap(state);
}
