import { execFileSync } from 'node:child_process';
import { keyChartSteps } from '../../shared/analysis/proof/key-chart';
import { proofSteps, provenWalkSteps } from '../../shared/analysis/proof/proof';
import { rulingSteps } from '../../shared/analysis/proof/verdict';
import { finish } from '../../shared/analysis/steps';
import { smallestFixSteps } from '../../shared/checks/smallest-fix';
import { rollMap } from '../../shared/generate/generate';
import { freezeMap } from '../../shared/model/freeze';
import { keyedMaze, pigeonholes } from '../support/keyed-maps';
import { median, type Figure } from './support/figures';
import { fileOf } from './support/large-map';

const NODES_FOR_2000_FRAMES = 370;
const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

/** The verdict, then all else that the Playthrough tab shows, of a map of which nothing is remembered. */
function timesOf(map) {
  const start = performance.now();
  const { verdict } = finish(rulingSteps(map));
  const verdictMs = performance.now() - start;
  let longestStepMs = 0;
  for (const work of [proofSteps, provenWalkSteps, smallestFixSteps, keyChartSteps]) {
    const steps = work(map);
    for (let done = false; !done;) {
      const before = performance.now();
      done = steps.next().done;
      longestStepMs = Math.max(longestStepMs, performance.now() - before);
    }
  }
  return { verdict, verdictMs, wholeMs: performance.now() - start, longestStepMs };
}

function figuresOf(name, maps, atMost): Figure[] {
  const runs = maps.map(timesOf);
  return [
    {
      name: `prove_${name}_slowest_verdict_ms`,
      value: Math.max(...runs.map((run) => run.verdictMs)),
      atMost,
    },
    {
      name: `prove_${name}_unknown_count`,
      value: runs.filter((run) => run.verdict === 'unknown').length,
      atMost: 0,
    },
    { name: `prove_${name}_with_walk_and_traps_ms`, value: median(runs.map((run) => run.wholeMs)) },
    { name: `prove_${name}_longest_step_ms`, value: median(runs.map((run) => run.longestStepMs)) },
  ];
}

/** By the command line, start-up included, so that the memory is the search's alone. */
function exploding(): Figure[] {
  const args = [
    '--import',
    REPORT_PEAK,
    'dist/cli/datasphere.js',
    'prove',
    fileOf(pigeonholes(40)),
  ];
  const start = performance.now();
  const lines = execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n');
  const ms = performance.now() - start;
  if (!lines[0].endsWith('Unknown.')) throw new Error(`It did not explode: ${lines[0]}`);
  return [
    { name: 'prove_exploding_ms', value: ms, atMost: 2000 },
    { name: 'prove_exploding_peak_mb', value: Number(lines.at(-1)) / 1024, atMost: 300 },
  ];
}

export async function measure(): Promise<Figure[]> {
  const mazes = Array.from({ length: 100 }, (_, seed) => keyedMaze(seed));
  const generated = ['a', 'b', 'c', 'd', 'e'].map((seed) =>
    freezeMap(rollMap({ seed, nodes: NODES_FOR_2000_FRAMES }).value),
  );
  return [
    ...figuresOf('200_frames_20_keys', mazes, 100),
    ...figuresOf('2000_generated', generated, 500),
    ...exploding(),
  ];
}
