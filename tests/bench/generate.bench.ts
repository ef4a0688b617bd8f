import { checkMap } from '../../shared/checks/check-map';
import { generateMap, rollMap } from '../../shared/generate/generate';
import { freezeMap } from '../../shared/model/freeze';
import { medianMs, type Figure } from './support/figures';

export async function measure(): Promise<Figure[]> {
  let seed = 0;
  const timeFor = (nodes: number, runs: number): Promise<number> =>
    medianMs(() => generateMap({ seed: `bench ${seed++}`, nodes }), runs);
  const one = await timeFor(1, 21);
  const [hundred, thousand] = [await timeFor(100, 3), await timeFor(1000, 1)];

  const warned = Array.from({ length: 1000 }, (_, index) =>
    rollMap({ seed: String(index), nodes: 1 + (index % 5) }),
  ).filter(
    (map) => !map.ok || checkMap(freezeMap(map.value)).some(({ severity }) => severity !== 'note'),
  );

  return [
    { name: 'generate_one_node_ms', value: one, atMost: 200 },
    { name: 'generate_1000_over_100_nodes_ratio', value: thousand / hundred, atMost: 15 },
    { name: 'generate_1000_seeds_with_warning_count', value: warned.length, atMost: 0 },
  ];
}
