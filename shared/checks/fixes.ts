import { addElement } from '../edits/add';
import type { Edit } from '../edits/edit';
import { updateElements } from '../edits/update';
import { isIdOf, type ElementId, type FrameId, type KeyId } from '../model/ids';
import type { Vertice } from '../model/links';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { isOneWay } from '../rules/transit';
import { quoted } from '../rules/wording';

export function labelled(label: string, edit: Edit): Edit {
  return { ...edit, label };
}

export function addVerticeTo(map: AtlasMap, frame: FrameId): Edit {
  return labelled(`Add a vertice to ${quoted(map, frame)}`, addElement('vertices', { frame }));
}

/** Absent unless the link is one-way. */
export function makeTwoWay(map: AtlasMap, id: ElementId): Edit | undefined {
  if (isIdOf('barriers', id) && map.barriers[id]?.oneWay) {
    return updateElements(
      [id],
      `Make ${isReal(map, id) ? 'it' : 'the barrier'} two-way`,
      (barrier) => {
        barrier.oneWay = false;
      },
    );
  }
  if (!isIdOf('conduits', id)) return undefined;
  const conduit = map.conduits[id];
  if (!conduit || !isOneWay(conduit)) return undefined;
  return updateElements([id], 'Make the conduit two-way', ({ ends }) => {
    for (const end of ends) end.flow = 'both';
  });
}

export function openVertice(map: AtlasMap, { id, variants }: Vertice): Edit {
  const name = quoted(map, id);
  const label = variants.includes('broken') ? `Repair ${name}` : `Make ${name} two-way`;
  return updateElements([id], label, (vertice) => {
    vertice.direction = 'both';
    vertice.variants = variants.filter((variant) => variant !== 'broken');
  });
}

export function moveKey(map: AtlasMap, id: KeyId, frame: FrameId): Edit {
  return updateElements([id], `Move the key to ${quoted(map, frame)}`, (key) => {
    key.frame = frame;
    delete key.carrier;
  });
}
