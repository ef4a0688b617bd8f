import Plus from '@lucide/svelte/icons/plus';
import { addElement, addFrame } from '../../../shared/edits/add';
import { addBarrier, addConduit } from '../../../shared/edits/connect';
import type { Edit } from '../../../shared/edits/edit';
import { KINDS, type Collection, type FrameId, type NodeId } from '../../../shared/model/ids';
import { containerOf, framesOf } from '../../../shared/model/lookup';
import type { AtlasMap, NewElement } from '../../../shared/model/map';
import type { Frame } from '../../../shared/model/places';
import { capitalised } from '../../../shared/text/wording';
import { elementOption, elementOptions } from '../../elements/element-options';
import type { Adder } from '../adder';

export function adding(label: string, edit: () => Edit): Adder {
  return { label, icon: Plus, edit };
}

export function addingA<C extends Collection>(collection: C, fields: NewElement<C>): Adder {
  return adding(capitalised(KINDS[collection]), () => addElement(collection, fields));
}

export function addingBarrier(frame: Frame, map: AtlasMap): Adder {
  const toNewFrame = (): Edit =>
    addFrame(containerOf(frame), { position: frame.position }, frame.id);
  return {
    label: 'Barrier',
    icon: Plus,
    choices: () => [
      { label: 'To a new frame', icon: Plus, value: toNewFrame },
      ...framesOf(map, frame.node)
        .filter(({ id }) => id !== frame.id)
        .map(({ id }) => ({ ...elementOption(map, id), value: () => addBarrier(frame.id, id) })),
    ],
  };
}

export function addingConduit(from: FrameId | NodeId, map: AtlasMap): Adder {
  return {
    label: 'Conduit',
    icon: Plus,
    choices: () => [
      { label: 'To somewhere unexplored', icon: Plus, value: () => addConduit(from) },
      ...elementOptions(map, ['frames', 'nodes'])
        .filter(({ value }) => value !== from)
        .map((option) => ({ ...option, value: () => addConduit(from, option.value) })),
    ],
  };
}
