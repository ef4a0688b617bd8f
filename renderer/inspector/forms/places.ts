import { addFrame } from '../../../shared/edits/add';
import { moveFramesInto } from '../../../shared/edits/move';
import { idsOf } from '../../../shared/model/ids';
import {
  barriersAt,
  childrenOf,
  conduitsAt,
  containerOf,
  itemsWith,
  keysWith,
  occupantsIn,
  verticesIn,
} from '../../../shared/model/lookup';
import type { AtlasMap } from '../../../shared/model/map';
import type { Frame, MapNode } from '../../../shared/model/places';
import { frameLevel } from '../../../shared/rules/levels';
import { listedIn } from '../../elements/listed-in';
import { inheriting, type Form } from '../field';
import { flag } from '../fields/choices';
import { fold, headed, inside } from '../fields/groups';
import { level, LEVELS, number } from '../fields/numbers';
import { pointer } from '../fields/references';
import { related } from '../fields/related';
import { lines, name, text } from '../fields/texts';
import type { Inherited } from '../subject';
import { adding, addingA, addingBarrier, addingConduit } from './adders';
import {
  count,
  countText,
  glitch,
  hidden,
  notes,
  pinned,
  position,
  qualities,
  readAloud,
  rumour,
  rumoured,
} from './common';
import { frameDrawingFold, nodeDrawingFold } from './drawing';
import { lock } from './locks';
import { frameNumber, renumbering } from './numbering';
import { hearsay, intrusions, oddities, passages } from './story';

const ownLevel = (node: MapNode): Inherited => ({ value: node.level, from: 'from the node' });

export const nodeForm: Form<MapNode> = {
  usual: [
    name,
    number('level', 'Level', LEVELS),
    hidden,
    text('theme', 'Theme', 'A drowned library'),
    readAloud,
    notes,
    related<MapNode>(
      'In this node',
      (map, { id }) => listedIn(map, id),
      ({ id }) => [adding('Frame', () => addFrame(id)), addingA('occupants', { node: id })],
    ),
  ],
  more: [
    fold<MapNode>('Qualities', [inheriting(ownLevel, qualities(true))]),
    fold<MapNode>('Lock and glitch', [
      flag('sealed', 'Sealed', 'Meant to have no entry frame'),
      inheriting(ownLevel, lock),
      glitch,
    ]),
    fold<MapNode>('Story', [
      text('voice', 'Ruling voice'),
      text('group', 'Part of', 'The Deep Archive'),
      intrusions,
      hearsay,
      oddities,
      rumour,
      rumoured,
      flag('ancientLayer', 'Ancient layer'),
    ]),
    nodeDrawingFold,
    fold<MapNode>('Placement and numbering', [...position, pinned, renumbering]),
  ],
};

function fromNode({ node }: Frame, map: AtlasMap): Inherited {
  const parent = node && map.nodes[node];
  return parent ? ownLevel(parent) : { value: frameLevel(map, undefined), from: 'by default' };
}

const frameOwnLevel = ({ id }: Frame, map: AtlasMap): Inherited => ({
  value: frameLevel(map, id),
  from: 'from the frame',
});

const container = pointer<Frame, 'nodes' | 'frames'>({
  paths: ['node', 'parent'],
  label: 'Inside',
  to: ['nodes', 'frames'],
  none: 'No node',
  read: containerOf,
  edit: ({ ids }, id) => moveFramesInto(idsOf('frames', ids), id),
});

const ejectsTo = pointer<Frame, 'frames'>({
  paths: ['ejects.to'],
  label: 'Ejects travellers to',
  to: ['frames'],
  none: 'Nowhere',
  read: (frame) => frame.ejects?.to,
  edit: ({ edit }, to) =>
    edit('Change ejection', (frame) => {
      if (to) frame.ejects = { to, when: frame.ejects?.when ?? '' };
      else delete frame.ejects;
    }),
});

export const frameForm: Form<Frame> = {
  usual: [
    name,
    inheriting(fromNode, level),
    hidden,
    readAloud,
    notes,
    headed('Qualities', inheriting(frameOwnLevel, qualities(false))),
    related<Frame>(
      'Exits',
      (map, { id }) => [...barriersAt(map, id), ...conduitsAt(map, id), ...verticesIn(map, id)],
      (frame, map) => [
        addingBarrier(frame, map),
        addingConduit(frame.id, map),
        addingA('vertices', { frame: frame.id }),
      ],
    ),
    related<Frame>(
      'Here',
      (map, { id }) => [...occupantsIn(map, id), ...keysWith(map, id), ...itemsWith(map, id)],
      ({ id }) => [
        addingA('occupants', { frame: id }),
        addingA('keys', { frame: id }),
        addingA('items', { frame: id }),
      ],
    ),
  ],
  more: [
    fold<Frame>('Scenery', [
      text('environment', 'Environment', 'Wet brass and a smell of pennies'),
      lines('features', 'Features'),
    ]),
    fold<Frame>('Story', [
      flag('goal', 'Goal', 'The playthrough checks that it can be reached'),
      flag('entry', 'Entry frame', 'Marks it as one, whatever leads here'),
      text('heldBy', 'Held by'),
      text('countdown', 'Countdown', 'Deleted in ten hours'),
      passages,
      intrusions,
      rumour,
      rumoured,
    ]),
    fold<Frame>('Lock and glitch', [inheriting(frameOwnLevel, lock), glitch]),
    fold<Frame>('Unusual frame', [
      flag('transparent', 'Transparent'),
      flag('oneWaySight', 'One-way sight', 'Can be seen into, but not out of'),
      flag('moving', 'Moving'),
      flag('cramped', 'Cramped', 'Too small for large vehicles'),
      count,
      flag(
        'allAdjacent',
        'All adjacent',
        'The frames stacked or nested here all adjoin each other',
      ),
      countText,
      ejectsTo,
      inside('ejects', text('when', 'Ejects when')),
    ]),
    frameDrawingFold,
    fold<Frame>('Number, placement and nesting', [
      frameNumber,
      container,
      ...position,
      pinned,
      related<Frame>(
        'Nested frames',
        (map, { id }) => childrenOf(map, id),
        ({ id }) => [adding('Nested frame', () => addFrame(id))],
      ),
    ]),
  ],
};
