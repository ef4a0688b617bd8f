import type { ElementId } from '../model/ids';
import type { Pictures } from '../model/pictures';
import type { Passage, PlayerView } from './player-view-types';
import { picturesIn } from './players-pictures';

/** All that the players' window is sent. What it is not showing, it does not have. */
export interface PlayersScreen {
  audience: 'players';
  /** Absent while the window is blank. Its pictures are with the others. */
  map: PlayerView | undefined;
  clock: string | undefined;
  /** Markdown, shown in place of the map. */
  passage: string | undefined;
  pictures: Pictures;
}

/** How the game stands, or stood when the window was held. */
export interface Moment {
  view: PlayerView;
  clock: string;
}

export interface Staged {
  /** Absent for a blank window. */
  moment: Moment | undefined;
  withClock?: boolean;
  passage?: Passage | undefined;
}

export function playersScreen({ moment, withClock, passage }: Staged): PlayersScreen {
  const view = moment?.view;
  const texts = view ? [...view.nodes, ...view.frames].map(({ readAloud }) => readAloud) : [];
  return {
    audience: 'players',
    // The adventure's own words are the GM's to show.
    map: view && { ...view, readAloud: '', pictures: {} },
    clock: withClock ? moment?.clock : undefined,
    passage: passage?.text,
    pictures: { ...(view && picturesIn(view, texts)), ...passage?.pictures },
  };
}

/** The frames that are new on a map, with their links, and the nodes that they bring. */
export function newcomers(before: PlayerView, after: PlayerView): ElementId[] {
  const old = new Set<ElementId>(before.frames.map(({ id }) => id));
  const isNew = (id: ElementId | undefined): boolean => !!id && !old.has(id);
  const oldNodes = new Set(after.frames.filter(({ id }) => old.has(id)).map(({ node }) => node));
  const frames = after.frames.filter(({ id }) => isNew(id));
  return [
    ...after.nodes.filter(({ id }) => !oldNodes.has(id) && frames.some(({ node }) => node === id)),
    ...frames,
    ...after.barriers.filter(({ from, to }) => isNew(from) || isNew(to)),
    ...after.doors.filter(({ frame }) => isNew(frame)),
    ...after.conduits.filter(({ ends }) => ends.some(({ frame }) => isNew(frame))),
    ...after.vertices.filter(({ frame, standsIn }) => isNew(frame) || isNew(standsIn)),
  ].map(({ id }) => id);
}
