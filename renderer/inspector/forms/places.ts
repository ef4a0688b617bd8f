import { addFrame, verticeAt } from '../../../shared/edits/add';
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
  verticesAt,
} from '../../../shared/model/lookup';
import type { AtlasMap } from '../../../shared/model/map';
import type { Frame, MapNode } from '../../../shared/model/places';
import { isReal, kindWord } from '../../../shared/model/real-world';
import { frameLevel } from '../../../shared/rules/levels';
import { listedIn } from '../../elements/listed-in';
import { byWorld, inDatasphere, inheriting, type Field, type Form } from '../field';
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

const ownLevel = (node: MapNode): Inherited => ({
  value: node.level,
  from: `from the ${node.real ? 'place' : 'node'}`,
});

function within(title: string, part: string): Field<MapNode> {
  return related<MapNode>(
    title,
    (map, { id }) => listedIn(map, id),
    ({ id }) => [adding(part, () => addFrame(id)), addingA('occupants', { node: id })],
  );
}

function lockFold<T extends MapNode | Frame>(fields: Field<T>[]): Field<T> {
  const all = [...fields, inDatasphere<T>(glitch)];
  return byWorld(fold('Lock and glitch', all), fold('Lock', all));
}

export const nodeForm: Form<MapNode> = {
  usual: [
    name,
    number('level', 'Level', LEVELS),
    hidden,
    flag(
      'real',
      'In the real world',
      'It has areas and ordinary ways, and no rules of the datasphere',
    ),
    text('theme', 'Theme', 'A drowned library'),
    readAloud,
    notes,
    byWorld(within('In this node', 'Frame'), within('In this place', 'Area')),
  ],
  more: [
    inDatasphere(fold<MapNode>('Qualities', [inheriting(ownLevel, qualities(true))])),
    lockFold<MapNode>([
      byWorld<MapNode>(
        flag('sealed', 'Sealed', 'Meant to have no entry frame'),
        flag('sealed', 'Sealed', 'It cannot be walked to'),
      ),
      inheriting(ownLevel, lock),
    ]),
    fold<MapNode>('Story', [
      byWorld<MapNode>(text('voice', 'Ruling voice'), text('voice', 'Ruled by')),
      text('group', 'Part of', 'The Deep Archive'),
      intrusions,
      hearsay,
      oddities,
      rumour,
      rumoured,
      inDatasphere(flag('ancientLayer', 'Ancient layer')),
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
  from: `from the ${kindWord(map, id)}`,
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

function nested(word: string): Field<Frame> {
  return related<Frame>(
    `Nested ${word}s`,
    (map, { id }) => childrenOf(map, id),
    ({ id }) => [adding(`Nested ${word}`, () => addFrame(id))],
  );
}

const unusual: Field<Frame>[] = [
  inDatasphere(flag('transparent', 'Transparent')),
  inDatasphere(flag('oneWaySight', 'One-way sight', 'Can be seen into, but not out of')),
  flag('moving', 'Moving'),
  flag('cramped', 'Cramped', 'Too small for large vehicles'),
  count,
  inDatasphere(
    flag('allAdjacent', 'All adjacent', 'The frames stacked or nested here all adjoin each other'),
  ),
  countText,
  ejectsTo,
  inside('ejects', text('when', 'Ejects when')),
];

export const frameForm: Form<Frame> = {
  usual: [
    name,
    inheriting(fromNode, level),
    hidden,
    readAloud,
    notes,
    inDatasphere(headed('Qualities', inheriting(frameOwnLevel, qualities(false)))),
    related<Frame>(
      'Exits',
      (map, { id }) => [...barriersAt(map, id), ...conduitsAt(map, id), ...verticesAt(map, id)],
      (frame, map) => [
        addingBarrier(frame, map),
        ...(isReal(map, frame.id) ? [] : [addingConduit(frame.id, map)]),
        addingA('vertices', verticeAt(map, frame.id)),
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
      byWorld<Frame>(
        flag('entry', 'Entry frame', 'Marks it as one, whatever leads here'),
        flag('entry', 'Entry', 'The party walks into this place here'),
      ),
      text('heldBy', 'Held by'),
      text('countdown', 'Countdown', 'Deleted in ten hours'),
      passages,
      intrusions,
      rumour,
      rumoured,
    ]),
    lockFold<Frame>([inheriting(frameOwnLevel, lock)]),
    byWorld(fold('Unusual frame', unusual), fold('Unusual area', unusual)),
    frameDrawingFold,
    fold<Frame>('Number, placement and nesting', [
      frameNumber,
      container,
      ...position,
      pinned,
      byWorld(nested('frame'), nested('area')),
    ]),
  ],
};
