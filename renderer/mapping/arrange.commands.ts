import Network from '@lucide/svelte/icons/network';
import { fail, ok, type Result } from '../../shared/base/result';
import { aligned, distributed } from '../../shared/edits/align';
import { outermostPlaced, place } from '../../shared/edits/move';
import type { Placement } from '../../shared/layout/placement';
import type { ElementId } from '../../shared/model/ids';
import { framesOf, nodesInOrder } from '../../shared/model/lookup';
import { withoutPictures } from '../../shared/model/map';
import { currentNode } from '../canvas/current';
import { offerRoom } from '../canvas/offer-room';
import { stage } from '../canvas/stage.svelte';
import { editing, type Command } from '../commands/command';
import { selected, some } from '../commands/targets';
import { session } from '../session/session.svelte';

let running: Worker | undefined;

/** Lays out in a worker, so that the window stays alive on a large map. With no ids, all of it. */
function layOut(ids?: readonly ElementId[]): void {
  const { map } = session;
  running?.terminate();
  const worker = new Worker(new URL('./arrange-worker.ts', import.meta.url), { type: 'module' });
  running = worker;
  worker.onerror = () => session.notify('The layout failed, and nothing moved.', { tone: 'error' });
  worker.onmessage = ({ data }: MessageEvent<Placement[]>) => {
    worker.terminate();
    if (session.map !== map) return session.notify('The map changed meanwhile, so nothing moved.');
    if (session.dispatch(place(data)).map === map) session.notify('That is laid out already.');
    else stage.camera?.fit(ids);
  };
  worker.postMessage({ map: withoutPictures(map), ids });
}

function lineUp(placements: Placement[], label: string): void {
  session.dispatch(place(placements, label));
  offerRoom();
}

function several(least: number): Result<readonly ElementId[]> {
  const ids = outermostPlaced(session.map, session.selection);
  return ids.length >= least ? ok(ids) : fail(`Select at least ${least} frames or nodes.`);
}

const ALIGNMENTS = [
  ['Left', 'x', 0],
  ['Centres', 'x', 0.5],
  ['Right', 'x', 1],
  ['Top', 'y', 0],
  ['Middles', 'y', 0.5],
  ['Bottom', 'y', 1],
] as const;

export const commands: Command[] = [
  editing({
    id: 'arrange.selection',
    title: 'Lay Out Selection',
    icon: Network,
    shortcut: 'Mod+L',
    menu: { name: 'Arrange', order: 0 },
    toolbar: 300,
    contextMenu: 600,
    // One frame alone means its node, and nothing means everything.
    target() {
      const ids = [...selected('nodes'), ...selected('frames')];
      const node = ids.length < 2 && session.selection.length > 0 ? currentNode() : undefined;
      return ok(node ? [node] : ids.length > 0 ? ids : undefined);
    },
    run: layOut,
  }),
  editing({
    id: 'arrange.map',
    title: 'Lay Out Whole Map',
    shortcut: 'Mod+Shift+L',
    menu: { name: 'Arrange', order: 1 },
    target: () =>
      some(
        [...nodesInOrder(session.map), ...framesOf(session.map, undefined)],
        'There is nothing to lay out yet.',
      ),
    run: () => layOut(),
  }),
  ...ALIGNMENTS.map(([name, axis, at], index) =>
    editing({
      id: `align.${name.toLowerCase()}`,
      title: `Align ${name}`,
      menu: { name: 'Arrange', order: 100 + index },
      contextMenu: at === 0.5 ? 601 + index : undefined,
      target: () => several(2),
      run: (ids) => lineUp(aligned(session.map, ids, axis, at), 'Align'),
    }),
  ),
  ...(['x', 'y'] as const).map((axis, index) =>
    editing({
      id: `distribute.${axis}`,
      title: `Distribute ${axis === 'x' ? 'Across' : 'Down'}`,
      menu: { name: 'Arrange', order: 200 + index },
      contextMenu: 610 + index,
      target: () => several(3),
      run: (ids) => lineUp(distributed(session.map, ids, axis), 'Distribute'),
    }),
  ),
];
