import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '../support/scratch';
import { medianMs, type Figure } from './support/figures';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

/** Runs the command line in a process of its own, and returns its peak memory in megabytes. */
function run(...args: string[]): number {
  const command = ['--import', REPORT_MEMORY, 'dist/cli/datasphere.js', ...args];
  return Number(execFileSync(process.execPath, command, { stdio: 'pipe' })) / 1024;
}

async function booklet(nodes: number, runs: number): Promise<{ ms: number; mb: number }> {
  const folder = scratchFolder();
  const project = join(folder, 'map.datasphere');
  run('generate', '--seed', 'booklet', '--nodes', `${nodes}`, '-o', project);
  let mb = 0;
  const ms = await medianMs(
    () => (mb = run('export', project, '-o', join(folder, 'map.pdf'))),
    runs,
  );
  return { ms, mb };
}

export async function measure(): Promise<Figure[]> {
  const [twenty, twoHundred] = [await booklet(20, 3), await booklet(200, 1)];
  return [
    { name: 'booklet_20_nodes_ms', value: twenty.ms, atMost: 3000 },
    { name: 'booklet_200_over_20_nodes_ratio', value: twoHundred.ms / twenty.ms, atMost: 12 },
    { name: 'booklet_200_nodes_memory_mb', value: twoHundred.mb, atMost: 1024 },
  ];
}
