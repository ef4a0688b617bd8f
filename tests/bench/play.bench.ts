import { serialiseProject } from '../../shared/file/serialise-project';
import { adjustSoulcore } from '../../shared/play/actions/party';
import { launchAtlas } from '../e2e/support/atlas';
import { tableOf } from '../e2e/support/table';
import { fileWith } from '../support/scratch';
import { Table } from '../support/table';
import { median, type Figure } from './support/figures';

const HALLS = `## Halls (level 3)
### East
- barrier: West
### West
- creature: Clerk x3 (level 2)`;

const SHORT = 50;
const LONG = 5000;

const cross = (table) => table.go(table.where() === 'East' ? 'West' : 'East');

/** Four characters who walk to and fro, and are hurt and healed. They end in the East. */
function played(events: number) {
  const table = new Table(HALLS, ['Ana', 'Bo', 'Cy', 'Di']);
  while (table.play.log.length < events) {
    for (const Of of ['damage', 'heal']) {
      cross(table);
      table.do(adjustSoulcore(table.who('Ana')), { Of });
    }
  }
  return table;
}

function coreMs(table): number {
  const { play } = table;
  // Going back to this log is twenty undos, which are not what is timed.
  void table.state;
  const start = performance.now();
  for (let move = 0; move < 20; move++) cross(table);
  table.play = play;
  return (performance.now() - start) / 20;
}

/** All that the page's thread does for a move, the recovery copy included. */
async function windowMs({ prepared, play }): Promise<number> {
  const file = fileWith('played.datasphere', serialiseProject({ map: prepared, play }));
  const { page, close } = await launchAtlas({ file });
  try {
    const { mode, press, exit } = tableOf(page);
    await page.getByRole('treeitem', { name: /East/ }).waitFor();
    await mode('Play');
    await page.getByRole('tab', { name: 'Log', exact: true }).click();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    async function busyAfter(trips: number) {
      for (let trip = 0; trip < trips; trip++)
        for (const name of ['West', 'East']) await press('Go', exit(name));
      await page.waitForTimeout(3000);
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    }
    const before = await busyAfter(2);
    return ((await busyAfter(10)) - before) / 20;
  } finally {
    await close();
  }
}

export async function measure(): Promise<Figure[]> {
  const tables = [played(SHORT), played(LONG)];
  const runs = Array.from({ length: 41 }, () => tables.map(coreMs));
  const core = [0, 1].map((index) => median(runs.map((run) => run[index])));
  const page = [await windowMs(tables[0]), await windowMs(tables[1])];
  return Object.entries({ core, window: page }).flatMap(([name, [short, long]]) => [
    { name: `play_${name}_action_after_${SHORT}_ms`, value: short },
    { name: `play_${name}_action_after_${LONG}_ms`, value: long },
    { name: `play_${name}_action_growth_ratio`, value: long / short, atMost: 2 },
  ]);
}
