import { mapValues } from 'es-toolkit';
import { memoise } from '../base/memoise';
import type { Plane } from '../model/annotations';
import { freezeMap } from '../model/freeze';
import type { PlaneId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';

// Each element's look is kept, so that an edit in a Plane redraws no more than one outside it.
const skinOf = memoise((plane: Plane) => {
  const dress = <T extends MapNode | Frame>(scenery: 'theme' | 'environment'): ((place: T) => T) =>
    memoise((place: T) => {
      const look = place.looks.find((each) => each.plane === plane.id);
      if (!look) return place;
      // What is read aloud describes the stock view, and would contradict the Plane's scenery.
      return {
        ...place,
        name: look.name || place.name,
        ...(look.scenery && { [scenery]: look.scenery, readAloud: '' }),
      };
    });
  const [dressNode, dressFrame] = [dress<MapNode>('theme'), dress<Frame>('environment')];
  const nodes = memoise((all: AtlasMap['nodes']) => mapValues(all, dressNode));
  const frames = memoise((all: AtlasMap['frames']) => mapValues(all, dressFrame));
  return memoise((map: AtlasMap) =>
    freezeMap({ ...map, nodes: nodes(map.nodes), frames: frames(map.frames) }),
  );
});

/** The same structure with a Plane's names and scenery. With no Plane, the map itself. */
export function inPlane(map: AtlasMap, planeId: PlaneId | undefined): AtlasMap {
  const plane = planeId && map.planes[planeId];
  return plane ? skinOf(plane)(map) : map;
}
