import { produce } from 'immer';
import { occupantSchema } from '../model/contents';
import { idsOf, type FrameId, type KeyId, type OccupantId, type PlaneId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { playerView, type PlayerViewOptions } from '../views/player-view';
import type { PlayerView } from '../views/player-view-types';
import { healthOf } from './actions/things';
import { frameAt, groupsOf, type PlayState } from './state';

/** What play has done to occupants, and who carries which keys where. */
interface Contents {
  wounded: [id: OccupantId, healthLeft: number, standing: number][];
  carried: [id: KeyId, who: number, name: string, frame: FrameId | undefined][];
}

function contentsOf(state: PlayState): Contents {
  return {
    wounded: [...state.wounds].flatMap(([id, wounds]) => {
      const { left, standing } = healthOf(state, id);
      return wounds > 0 ? [[id, left, standing]] : [];
    }),
    carried: [...state.keys].flatMap(([key, who]) => {
      const holder = state.party.get(who);
      return holder
        ? [[key, who, holder.name, frameAt(state.map, holder.place ?? holder.lastPlace)?.id]]
        : [];
    }),
  };
}

const latest = new WeakMap<AtlasMap, { contents: string; map: AtlasMap }>();

/**
 * The map as the party left it: an ordinary one, to draw, check and print. A character who holds a
 * key stands in it as an occupant. It stays the same object for as long as nothing in it changes.
 */
export function asTheyLeftIt(state: PlayState): AtlasMap {
  const { wounded, carried } = contentsOf(state);
  const contents = JSON.stringify([wounded, carried]);
  const known = latest.get(state.map);
  if (known?.contents === contents) return known.map;
  const map = produce(state.map, (draft) => {
    for (const [id, left, standing] of wounded) {
      const occupant = draft.occupants[id];
      if (!occupant) continue;
      if (left === 0) occupant.kind = 'husk';
      else occupant.count = standing;
      if (standing < 2) occupant.health = left;
    }
    for (const [id, who, name, frame] of carried) {
      const key = draft.keys[id];
      if (!key || !frame) continue;
      const carrier = `occupant_party-${who}` as const;
      draft.occupants[carrier] ??= occupantSchema.parse({
        id: carrier,
        name,
        frame,
        kind: 'npc',
        notes: 'One of the party.',
      });
      key.carrier = carrier;
    }
  });
  latest.set(state.map, { contents, map });
  return map;
}

/** The names of the characters in each frame. */
export function markersOf(state: PlayState): Map<FrameId, string[]> {
  return new Map(
    [...groupsOf(state)].flatMap(([place, group]) =>
      idsOf('frames', [place]).map((id) => [id, group.map(({ name }) => name)]),
    ),
  );
}

export function knowledgeOf(state: PlayState): PlayerViewOptions {
  const tried = [...state.attempts.values()].map(({ site }) => site.on);
  return {
    discovered: state.discovered,
    knownLocks: new Set(idsOf('barriers', tried)),
    party: markersOf(state),
  };
}

/** All that the player window and the handout are given. */
export function whatTheyHaveSeen(state: PlayState, plane?: PlaneId): PlayerView {
  return playerView(state.map, { ...knowledgeOf(state), plane });
}
