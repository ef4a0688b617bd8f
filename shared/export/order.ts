import { copyElements } from '../edits/copy';
import type { ElementId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import type { PlayerView } from '../views/player-view-types';
import type { ExportSettings } from './settings';

export type Source = AtlasMap | PlayerView;

/** One export. It is for players exactly when its source is a player view, so it holds no secret to leak. */
export interface Order {
  source: Source;
  settings: ExportSettings;
  /** Nodes and frames, by their ids in the source. Absent for all. */
  only?: ElementId[] | undefined;
  /** Printed at the foot of each page. */
  date?: string | undefined;
  /** Of the file that is written, with no extension. A folder of pictures is named after it. */
  name?: string | undefined;
}

function partOfView(view: PlayerView, only: readonly ElementId[]): PlayerView {
  const kept = new Set<ElementId | undefined>(only);
  const parents = new Map(view.frames.map(({ id, parent }) => [id, parent]));
  const isChosen = (id: PlayerView['frames'][number]['parent']): boolean =>
    !!id && (kept.has(id) || isChosen(parents.get(id)));
  const frames = view.frames.filter(({ id, node }) => kept.has(node) || isChosen(id));
  for (const { id } of frames) kept.add(id);
  const ifKept = <I extends ElementId>(id: I | undefined): I | undefined =>
    kept.has(id) ? id : undefined;
  return {
    ...view,
    nodes: view.nodes.filter(({ id }) => kept.has(id)),
    frames: frames.map((frame) => ({
      ...frame,
      node: ifKept(frame.node),
      parent: ifKept(frame.parent),
    })),
    barriers: view.barriers.filter(({ from, to }) => kept.has(from) && kept.has(to)),
    doors: view.doors.filter(({ frame }) => kept.has(frame)),
    conduits: view.conduits
      .map(({ id, ends }) => ({
        id,
        ends: ends.map((end) => ({ ...end, frame: ifKept(end.frame), node: ifKept(end.node) })),
      }))
      .filter(({ ends }) => ends.some(({ frame, node }) => frame ?? node)),
    vertices: view.vertices
      .map((vertice) => ({
        ...vertice,
        frame: ifKept(vertice.frame),
        standsIn: ifKept(vertice.standsIn),
      }))
      .filter(({ frame, standsIn }) => frame ?? standsIn),
    captions: view.captions.filter(({ node }) => kept.has(node)),
  };
}

/** The chosen part as a whole of its own, in which a conduit that leaves is unexplored. */
export function chosenPart({ source, only }: Order): Source {
  if (!only) return source;
  return 'audience' in source ? partOfView(source, only) : copyElements(source, only);
}
