import { proofSteps } from '../../shared/analysis/proof/proof';
import { finish } from '../../shared/analysis/steps';
import { checkMap } from '../../shared/checks/check-map';
import { generateMap, rollMap } from '../../shared/generate/generate';
import { plotIdOf } from '../../shared/generate/story/roles';
import { freezeMap } from '../../shared/model/freeze';
import { repeatsIn, sentencesIn, shareOf } from '../support/stories';
import { medianMs, percentile, type Figure } from './support/figures';

const COMPARED = 120;

async function measureStories(): Promise<Figure[]> {
  let seed = 0;
  const time = await medianMs(() => generateMap({ seed: `story ${seed++}`, tier: 2 }), 21);
  const maps = Array.from(
    { length: 1000 },
    (_, index) => rollMap({ seed: String(index), tier: 1 + (index % 6) }).value,
  );
  const unsound = maps.filter(
    (map) =>
      finish(proofSteps(map)).verdict !== 'yes' ||
      checkMap(map).some(({ severity }) => severity !== 'note'),
  );
  const repeating = maps.filter((map) => repeatsIn(map).length > 0);

  const told = maps
    .slice(0, COMPARED)
    .map((map) => ({ plot: plotIdOf(map), all: sentencesIn(map) }));
  const pairs = told.flatMap((one, index) =>
    told.slice(0, index).map((other) => ({
      isSamePlot: one.plot === other.plot,
      percent: 100 * shareOf(one.all, other.all),
    })),
  );
  const mean = (some: typeof pairs) => some.reduce((sum, it) => sum + it.percent, 0) / some.length;
  const worst = percentile(
    pairs.map(({ percent }) => percent),
    1,
  );
  return [
    { name: 'story_four_nodes_ms', value: time, atMost: 500 },
    { name: 'story_1000_seeds_unproved_or_warned_count', value: unsound.length, atMost: 0 },
    { name: 'story_1000_seeds_repeating_a_sentence_count', value: repeating.length, atMost: 0 },
    { name: 'story_sentences_shared_mean_percent', value: mean(pairs), atMost: 20 },
    {
      name: 'story_sentences_shared_same_plot_mean_percent',
      value: mean(pairs.filter(({ isSamePlot }) => isSamePlot)),
      atMost: 20,
    },
    { name: 'story_sentences_shared_worst_pair_percent', value: worst, atMost: 20 },
  ];
}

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
    ...(await measureStories()),
  ];
}
