import { arrangeMap } from '../../shared/layout/arrange';
import { qualityOf } from '../support/layout-quality';
import { randomTree } from '../support/random-map';

function layOut(frames, trees) {
  return Array.from({ length: trees }, (_, seed) => {
    const tree = randomTree(seed, frames);
    const start = performance.now();
    const map = arrangeMap(tree);
    return { ms: performance.now() - start, ...qualityOf(map) };
  });
}

const mean = (results, field) =>
  results.reduce((sum, each) => sum + each[field], 0) / results.length;
const worst = (results, field) => Math.max(...results.map((each) => each[field]));

export async function measure() {
  const [small, large] = [layOut(12, 100), layOut(60, 30)];
  return [
    { name: 'layout_12_mean_crossings', value: mean(small, 'crossings'), atMost: 1 },
    { name: 'layout_12_most_links_through_boxes', value: worst(small, 'throughBoxes'), atMost: 0 },
    { name: 'layout_12_worst_shape', value: worst(small, 'aspect'), atMost: 1.5 },
    { name: 'layout_60_mean_crossings', value: mean(large, 'crossings') },
    { name: 'layout_60_most_crossings', value: worst(large, 'crossings'), atMost: 8 },
    { name: 'layout_60_slowest_ms', value: worst(large, 'ms'), atMost: 1500 },
  ];
}
