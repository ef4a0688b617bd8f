import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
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

async function booklet(source: string, runs: number) {
  const pdf = `${source}.pdf`;
  let mb = 0;
  const ms = await medianMs(() => (mb = run('export', source, '-o', pdf)), runs);
  const text = execFileSync('pdftotext', ['-raw', pdf, '-'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { ms, mb, pages: text.split('\f').slice(0, -1) };
}

function generated(nodes: number): string {
  const project = join(scratchFolder(), 'map.datasphere');
  run('generate', '--seed', 'booklet', '--nodes', `${nodes}`, '-o', project);
  return project;
}

/** One frame with so many barriers, every third of them locked. */
function hub(barriers: number): string {
  const names = Array.from({ length: barriers }, (_, at) => `F${at + 1}`);
  const ways = names.map((name, at) => `- barrier: ${name}${at % 3 ? '' : ' (locked)'}`);
  const lines = [
    '## N (level 3)',
    '### F0',
    '- vertice: V',
    ...ways,
    ...names.map((name) => `### ${name}`),
  ];
  const outline = join(scratchFolder(), 'hub.md');
  writeFileSync(outline, lines.join('\n'));
  return outline;
}

/** How many pages each node of up to six frames is on. A page that it runs on to has its name and level at the head. */
function smallNodesIn(pages: string[]): number[] {
  return pages.flatMap((page, first) => {
    const heads = [...page.matchAll(/^Node \d+ · (\d+) frames?(.*)/gm)];
    const more = pages.slice(first + 1).findIndex((later) => !/^.* · Level \d/.test(later));
    return heads.flatMap(([, frames, map], index) => {
      // One that needs several maps counts as too long.
      if (Number(frames) > 6) return [];
      return map ? Infinity : 1 + (index === heads.length - 1 ? more : 0);
    });
  });
}

export async function measure(): Promise<Figure[]> {
  const [twenty, twoHundred] = [await booklet(generated(20), 3), await booklet(generated(200), 1)];
  const [small, large] = [await booklet(hub(20), 3), await booklet(hub(200), 1)];
  const spans = smallNodesIn(twoHundred.pages);
  const overOnePage = spans.filter((pages) => pages > 1).length / spans.length;
  return [
    { name: 'booklet_20_nodes_ms', value: twenty.ms, atMost: 3000 },
    // Three quarters of the 58 that the first release took.
    { name: 'booklet_20_nodes_pages', value: twenty.pages.length, atMost: 43 },
    { name: 'booklet_200_over_20_nodes_ratio', value: twoHundred.ms / twenty.ms, atMost: 12 },
    { name: 'booklet_200_nodes_memory_mb', value: twoHundred.mb, atMost: 1024 },
    { name: 'booklet_200_over_20_barriers_ratio', value: large.ms / small.ms, atMost: 8 },
    { name: 'booklet_small_node_most_pages', value: Math.max(...spans), atMost: 2 },
    { name: 'booklet_small_nodes_over_one_page_share', value: overOnePage, atMost: 0.5 },
  ];
}
