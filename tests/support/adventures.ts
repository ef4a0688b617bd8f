import { generateMap } from '../../shared/generate/generate';

const MOST_FRAMES = 25;

/** The first so many generated adventures of up to 25 frames, with one to six nodes asked for in turn. */
export function smallAdventures(count: number) {
  const maps = [];
  for (let seed = 0; maps.length < count; seed++) {
    const map = generateMap({ seed: `look ${seed}`, nodes: 1 + (seed % 6) }).value;
    if (Object.keys(map.frames).length <= MOST_FRAMES) maps.push(map);
  }
  return maps;
}
