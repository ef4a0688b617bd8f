import type { Result } from '../../shared/base/result';
import {
  canBend,
  nextColour,
  nextLabelSide,
  nextShape,
  nextShore,
  resetDrawing,
  stepBend,
  stepSize,
  toggleCollapsed,
} from '../../shared/edits/drawing-steps';
import { drawingChoicesOf } from '../../shared/model/drawing-choices';
import {
  isA,
  type BarrierId,
  type ConduitId,
  type FrameId,
  type NodeId,
} from '../../shared/model/ids';
import { findElement } from '../../shared/model/map';
import { capitalised } from '../../shared/text/wording';
import { currentLinks, currentNode } from '../canvas/current';
import { editing, type Command } from '../commands/command';
import { offeredOn } from '../commands/context-menu';
import { selected, some } from '../commands/targets';
import { session } from '../session/session.svelte';

const at = (order: number): Pick<Command, 'menu'> => ({ menu: { name: 'Arrange', order } });

function frames(): Result<readonly FrameId[]> {
  return some(selected('frames'), 'Select a frame.');
}

function places(): Result<readonly (FrameId | NodeId)[]> {
  return some([...selected('frames'), ...selected('nodes')], 'Select a frame or a node.');
}

/** The selected nodes, or else the one that the GM is working in. */
function nodes(): Result<readonly NodeId[]> {
  const ids = selected('nodes');
  return some(ids.length > 0 ? ids : [currentNode() ?? []].flat(), 'Select a node.');
}

function bendable(): Result<readonly (BarrierId | ConduitId)[]> {
  const ids = currentLinks().flatMap((id) => {
    const link = findElement(session.map, id);
    return isA(link, 'barriers', 'conduits') && canBend(link) ? [link.id] : [];
  });
  return some(ids, 'Select a barrier, or a conduit that joins just two places.');
}

export const commands: Command[] = [
  ...(['larger', 'smaller'] as const).map((way, index) =>
    editing({
      id: `drawing.${way}`,
      title: `Make Frame ${capitalised(way)}`,
      shortcut: way === 'larger' ? '>' : '<',
      ...at(300 + index),
      target: frames,
      run: (ids) => session.dispatch(stepSize(ids, way)),
    }),
  ),
  editing({
    id: 'drawing.shape',
    title: 'Next Shape',
    shortcut: 'S',
    ...at(310),
    target: frames,
    run: (ids) => session.dispatch(nextShape(session.map, ids)),
  }),
  editing({
    id: 'drawing.shore',
    title: 'Next Shore',
    shortcut: 'Shift+S',
    ...at(311),
    target: nodes,
    run: (ids) => session.dispatch(nextShore(session.map, ids)),
  }),
  editing({
    id: 'drawing.colour',
    title: 'Next Colour',
    shortcut: 'Shift+C',
    ...at(312),
    target: places,
    run: (ids) => session.dispatch(nextColour(session.map, ids)),
  }),
  editing({
    id: 'drawing.label-side',
    title: 'Next Label Side',
    shortcut: 'Shift+L',
    ...at(313),
    target: places,
    run: (ids) => session.dispatch(nextLabelSide(session.map, ids)),
  }),
  ...(['left', 'right'] as const).map((side, index) =>
    editing({
      id: `drawing.bend-${side}`,
      title: `Bend Link ${capitalised(side)}wards`,
      shortcut: side === 'left' ? '[' : ']',
      ...at(320 + index),
      target: bendable,
      run: (ids) => session.dispatch(stepBend(ids, side)),
    }),
  ),
  offeredOn(
    ['nodes'],
    editing({
      id: 'drawing.collapse',
      title: 'Collapse or Expand Node',
      shortcut: 'Shift+N',
      ...at(330),
      contextMenu: 620,
      target: nodes,
      // A frame that is no longer drawn must not keep the selection.
      run(ids) {
        session.dispatch(toggleCollapsed(session.map, ids));
        session.select(ids);
      },
    }),
  ),
  editing({
    id: 'drawing.reset',
    title: 'Reset Drawing',
    shortcut: 'Shift+R',
    ...at(340),
    contextMenu: 621,
    target: () =>
      some(
        session.selection.filter((id) => {
          const element = findElement(session.map, id);
          return element && drawingChoicesOf(element).length > 0;
        }),
        'Nothing selected has a drawing choice to reset.',
      ),
    run: (ids) => session.dispatch(resetDrawing(ids)),
  }),
];
