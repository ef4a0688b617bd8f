import { DIRECTIONS, extendFrom, stepsFrom, stepTowards } from '../../shared/edits/directions';
import { moveElements, outermostPlaced } from '../../shared/edits/move';
import { SNAP } from '../../shared/layout/metrics';
import { idsOf } from '../../shared/model/ids';
import { barriersAt, conduitsAt, framesOf, nodesInOrder } from '../../shared/model/lookup';
import { startNaming } from '../canvas/adding';
import { currentFrame, currentNode, goTo, needFrame } from '../canvas/current';
import { trail } from '../canvas/trail.svelte';
import { defineCommand, editing, type Command } from '../commands/command';
import { onlyIf, some } from '../commands/targets';
import { session } from '../session/session.svelte';

const NUDGE = 3 * SNAP;

const byArrow = Object.entries(DIRECTIONS).flatMap(([name, direction], index) => [
  editing({
    id: `add.linkedFrame${name}`,
    title: `Add Linked Frame ${name}`,
    shortcut: `Alt+Arrow${name}`,
    menu: { name: 'Add', order: 300 + index },
    target: needFrame,
    run({ id }) {
      const before = session.map;
      const [frame] = idsOf('frames', session.dispatch(extendFrom(id, direction)).select ?? []);
      if (!frame) return;
      goTo(stepsFrom(session.map, id).findLast((step) => step.frame === frame) ?? { frame });
      if (!before.frames[frame]) startNaming(frame);
    },
  }),
  defineCommand({
    id: `walk.${name.toLowerCase()}`,
    title: `Walk ${name}`,
    shortcut: `Arrow${name}`,
    scope: 'canvas',
    unlisted: true,
    target: () => onlyIf(!session.seeAsPlayers, 'Switch off “See as Players” to walk the map.'),
    run() {
      const { shownMap: map } = session;
      const here = currentFrame();
      const [first] = framesOf(map, currentNode() ?? nodesInOrder(map)[0]?.id);
      const step =
        here && map.frames[here.id]
          ? stepTowards(map, here, direction)
          : first && { frame: first.id };
      if (step) goTo(step);
    },
  }),
  editing({
    id: `nudge.${name.toLowerCase()}`,
    title: `Nudge ${name}`,
    shortcut: `Shift+Arrow${name}`,
    unlisted: true,
    target: () =>
      some(outermostPlaced(session.map, session.selection), 'Select something to move.'),
    run(ids) {
      const by = { x: direction.x * NUDGE, y: direction.y * NUDGE };
      session.dispatch(moveElements(ids, by, 'nudge'));
    },
  }),
]);

export const commands: Command[] = [
  ...byArrow,
  defineCommand({
    id: 'walk.nextLink',
    title: 'Select the Frame’s Next Link',
    shortcut: '.',
    scope: 'canvas',
    target: needFrame,
    run({ id }) {
      const { map, selection } = session;
      const round = [
        id,
        ...[...barriersAt(map, id), ...conduitsAt(map, id)].map((link) => link.id),
      ];
      if (trail.step?.frame !== id) trail.step = { frame: id };
      session.select([round[round.findIndex((each) => each === selection[0]) + 1] ?? id]);
    },
  }),
];
