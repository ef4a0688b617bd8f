import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { buildMap } from '../../support/maps';
import { scratchFolder } from '../../support/scratch';

/** A square of ten-frame nodes, each with a loop, a lock and its key, joined to two neighbours. */
export function largeMap(frames: number) {
  const columns = Math.ceil(Math.sqrt(frames / 25));
  return buildMap((add) => {
    const nodes = [];
    for (let n = 0; n < frames / 10; n++) {
      const position = { x: (n % columns) * 1600, y: Math.floor(n / columns) * 640 };
      const node = add('nodes', { name: `Node ${n}`, level: 3, position }).id;
      const ids = Array.from({ length: 10 }, (_, f) => {
        const position = { x: (f < 5 ? f : 9 - f) * 264, y: f < 5 ? 0 : 160 };
        return add('frames', { name: `Frame ${n}.${f}`, node, position }).id;
      });
      ids.slice(1).forEach((to, f) => add('barriers', { from: ids[f], to }));
      const key = add('keys', { name: `Key ${n}`, frame: ids[2] });
      add('barriers', { from: ids[0], to: ids[9], state: 'locked', keys: [key.id] });
      const join = (near, far) => add('conduits', { ends: [{ frame: near }, { frame: far }] });
      if (n % columns > 0) join(ids[0], nodes[n - 1][4]);
      if (n >= columns) join(ids[2], nodes[n - columns][7]);
      if (n === 0) add('vertices', { frame: ids[0] });
      nodes.push(ids);
    }
  });
}

export function fileOf(map) {
  const file = join(scratchFolder(), 'large.datasphere');
  writeFileSync(file, serialiseProject(projectOf(map)));
  return file;
}
